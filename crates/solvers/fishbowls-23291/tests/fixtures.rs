//! The shared suite, pointed at this problem.

lab_kit::suite!(fishbowls_23291::PROBLEM, "fishbowls-23291/*.in");

//! The shared suite, pointed at this problem.

lab_kit::suite!(discs_17822::PROBLEM, "discs-17822/*.in");

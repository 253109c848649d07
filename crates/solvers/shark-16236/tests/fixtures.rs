//! The shared suite, pointed at this problem.

lab_kit::suite!(shark_16236::PROBLEM, "shark-16236/*.in");

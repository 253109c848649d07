//! The shared suite, pointed at this problem.

lab_kit::suite!(tornado_20057::PROBLEM, "tornado-20057/*.in");

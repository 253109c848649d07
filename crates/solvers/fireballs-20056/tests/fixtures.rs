//! The shared suite, pointed at this problem.

lab_kit::suite!(fireballs_20056::PROBLEM, "fireballs-20056/*.in");

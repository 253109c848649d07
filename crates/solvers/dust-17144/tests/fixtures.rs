//! The shared suite, pointed at this problem.

lab_kit::suite!(dust_17144::PROBLEM, "dust-17144/*.in");

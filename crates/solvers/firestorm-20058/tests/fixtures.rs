//! The shared suite, pointed at this problem.

lab_kit::suite!(firestorm_20058::PROBLEM, "firestorm-20058/*.in");

//! The shared suite, pointed at this problem.

lab_kit::suite!(duplication_23290::PROBLEM, "duplication-23290/*.in");

//! The shared suite, pointed at this problem.

lab_kit::suite!(blizzard_21611::PROBLEM, "blizzard-21611/*.in");

//! The shared suite, pointed at this problem.

lab_kit::suite!(heater_23289::PROBLEM, "heater-23289/*.in");

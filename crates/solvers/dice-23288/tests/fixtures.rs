//! The shared suite, pointed at this problem.

lab_kit::suite!(dice_23288::PROBLEM, "dice-23288/*.in");

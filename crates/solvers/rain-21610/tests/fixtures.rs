//! The shared suite, pointed at this problem.

lab_kit::suite!(rain_21610::PROBLEM, "rain-21610/*.in");

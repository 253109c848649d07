//! The shared suite, pointed at this problem.

lab_kit::suite!(game_17837::PROBLEM, "game-17837/*.in");

//! The suite that every lab gets.

lab_kit::suite!(game_17837::PROBLEM);

//! The suite that every lab gets.

lab_kit::suite!(walls_14502::PROBLEM);

//! The suite that every lab gets.

lab_kit::suite!(blizzard_21611::PROBLEM);

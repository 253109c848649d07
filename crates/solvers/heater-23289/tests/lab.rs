//! The suite that every lab gets.

lab_kit::suite!(heater_23289::PROBLEM);

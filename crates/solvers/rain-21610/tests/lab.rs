//! The suite that every lab gets.

lab_kit::suite!(rain_21610::PROBLEM);

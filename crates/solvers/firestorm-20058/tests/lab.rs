//! The suite that every lab gets.

lab_kit::suite!(firestorm_20058::PROBLEM);

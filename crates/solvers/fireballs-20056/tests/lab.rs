//! The suite that every lab gets.

lab_kit::suite!(fireballs_20056::PROBLEM);

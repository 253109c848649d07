//! The suite that every lab gets.

lab_kit::suite!(dust_17144::PROBLEM);

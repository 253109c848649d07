//! The suite that every lab gets.

lab_kit::suite!(tornado_20057::PROBLEM);

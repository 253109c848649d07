//! The suite that every lab gets.

lab_kit::suite!(discs_17822::PROBLEM);

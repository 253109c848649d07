//! The suite that every lab gets.

lab_kit::suite!(fishbowls_23291::PROBLEM);

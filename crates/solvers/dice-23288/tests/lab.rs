//! The suite that every lab gets.

lab_kit::suite!(dice_23288::PROBLEM);

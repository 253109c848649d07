//! The suite that every lab gets.

lab_kit::suite!(cube_5373::PROBLEM);

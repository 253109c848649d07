//! The suite that every lab gets.

lab_kit::suite!(shark_16236::PROBLEM);

//! The suite that every lab gets.

lab_kit::suite!(snake_3190::PROBLEM);

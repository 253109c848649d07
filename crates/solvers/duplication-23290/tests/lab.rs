//! The suite that every lab gets.

lab_kit::suite!(duplication_23290::PROBLEM);

// The rules go in this folder. Nothing in it reads, prints or asks the time.

export {};

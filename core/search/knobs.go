package search

// K is temporary.
var K = [32]int32{0: 8, 1: 8, 2: 300, 3: 8, 4: 2000, 5: 40, 6: 4000, 7: 2, 8: 50, 9: 100}

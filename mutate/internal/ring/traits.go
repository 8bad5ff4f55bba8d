package ring

import "sort"

// Counts are the levels of a trait that counts instructions.
func Counts() []string { return []string{"0", "1", "2", "3-4", "5+"} }

// Count returns the level of a number among [Counts].
func Count(n int) int { return sort.SearchInts([]int{0, 1, 2, 4}, n) }

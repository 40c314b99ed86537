package bitboard

import "gridlock/model"

// records holds the highest move count of any lot of cars and trucks with no walls, by the
// number of vehicles besides the player's. BenchmarkRecords computes all but the last entry.
// That one covers every larger number. In steps it is from the exhaustive search of Collette,
// Raskin and Servais, and in slides from Fogleman's.
var records = map[model.Metric][]int{
	model.Steps:  {4, 7, 10, 20, 29, 41, 60, 93},
	model.Slides: {1, 2, 3, 8, 11, 16, 22, 51},
}

// Record is the most moves that a lot can take with this many vehicles besides the player's,
// if it has no walls and no vehicle longer than a truck.
func Record(metric model.Metric, vehicles int) int {
	return records[metric][min(vehicles, len(records[metric])-1)]
}

package bitboard

import "gridlock/model"

// records holds the most moves that any lot of cars and trucks with no walls
// takes, by the number of vehicles besides the player's. BenchmarkRecords counts
// them. The last stands for every larger number: in steps it is from the
// exhaustive search of Collette, Raskin and Servais, in slides from Fogleman's.
var records = map[model.Metric][]int{
	model.Steps:  {4, 7, 10, 20, 29, 41, 60, 93},
	model.Slides: {1, 2, 3, 8, 11, 16, 22, 51},
}

// Record is the most moves that a lot with so many other vehicles can take, if
// it has no walls and none longer than a truck.
func Record(metric model.Metric, vehicles int) int {
	return records[metric][min(vehicles, len(records[metric])-1)]
}

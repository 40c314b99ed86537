// Package pergame holds what differs between games, so that a game that lacks its part
// stops the program as it starts.
package pergame

import (
	"fmt"

	"gridlock/model"
)

// Table returns its entries, and panics unless every game has one.
func Table[T any](entries map[model.Game]T) map[model.Game]T {
	for _, game := range model.Games() {
		if _, ok := entries[game]; !ok {
			panic(fmt.Sprintf("%s has no entry in a table of %T", game.Title(), *new(T)))
		}
	}
	return entries
}

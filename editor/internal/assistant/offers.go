package assistant

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
)

// An offerList keeps its cards, since Fyne drops a click on a button that is replaced while it is pressed.
type offerList struct {
	assist  *aids.Assist
	content *fyne.Container
	offers  []aids.Offer
	cards   [aids.MostOffers]*widgets.Card
	note    *widgets.Text
}

func newOfferList(shell *widgets.Shell, assist *aids.Assist) *offerList {
	l := &offerList{assist: assist, content: container.NewVBox(), note: widgets.Caption("").Wrapped()}
	for i := range l.cards {
		l.cards[i] = widgets.NewCard(shell.NewButton("Apply", nil, "", widgets.Always(func() {
			shell.Home()
			assist.Apply(l.offers[i])
		})))
		l.cards[i].OnPress = func(*desktop.MouseEvent) {
			shell.Home()
			assist.Preview(l.offers[i])
		}
		l.content.Add(l.cards[i])
	}
	l.content.Add(l.note)
	return l
}

func (l *offerList) show(offers aids.Offers) {
	l.offers = offers.List
	for i, c := range l.cards {
		widgets.SetVisible(c, i < len(l.offers))
		widgets.SetEnabled(c.Action, !offers.Searching)
	}
	for i, offer := range l.offers {
		c, count := l.cards[i], l.assist.Moves(offer.Moves)
		if facts := l.assist.Facts(); facts.Solvable && offer.Moves != facts.Count() {
			count += fmt.Sprintf(" (%+d)", offer.Moves-facts.Count())
		}
		if offer.Skips {
			count += " · skips the trick"
		}
		c.Action.Hint = offer.String() + ". Click the picture to see it first."
		if offers.Searching { // the note may be scrolled out of sight
			count, c.Action.Hint = count+" · still searching", offers.Note
		}
		c.Thumbnail.ShowBoard(offer.Board)
		c.Title.Set(phrase.Capital(offer.Title))
		c.Subtitle.SetIn(count, theme.ColorNamePrimary)
		c.Extra.Set(phrase.Capital(offer.Detail))
	}
	l.note.Set(offers.Note)
	widgets.SetVisible(l.note, offers.Note != "")
}

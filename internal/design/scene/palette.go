package scene

import "image/color"

// A Palette colours a drawing. Colour is never the only cue: pieces bear letters.
type Palette struct {
	Paper, Ink    color.NRGBA
	Accent        color.NRGBA // selection and the next move
	Good, Warn    color.NRGBA
	Bad, Muted    color.NRGBA
	shadow, glass color.NRGBA
	lamp, tyre    color.NRGBA
	space, pad    color.NRGBA // Lunar Lockout's frame and squares
	void          color.NRGBA // what shows through a gap
	rivet, goal   color.NRGBA
	kerb, asphalt color.NRGBA
	marking       color.NRGBA
	player, wall  livery
	helpers       []livery
}

// A livery is the colours of one piece.
type livery struct{ body, edge, trim, letter color.NRGBA }

// RGB is the opaque colour written 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// Faded is c with less opacity.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

func mix(a, b color.NRGBA, t float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), a.A}
}

var (
	white = RGB(0xFFFFFF)
	black = RGB(0x000000)
	night = RGB(0x161A26)

	red      = livery{RGB(0xE5383B), RGB(0x8F1A20), RGB(0xC42730), white}
	concrete = livery{RGB(0x8A8F9C), RGB(0x4B505C), RGB(0xA9AEB9), night}
	paints   = liveries(0xFFB347, 0x4FCB8D, 0xB592FF, 0xFFDD57, 0x5AB4FF, 0xF59AC9, 0x45D0D0, 0xB4D957, 0xD9B38C, 0x8E9EFF, 0xD673DB)
)

// liveries gives each colour, and then each darker, for the later letters of a large lot.
func liveries(bodies ...uint32) []livery {
	all := make([]livery, 2*len(bodies))
	for i, hex := range bodies {
		body, dark := RGB(hex), mix(RGB(hex), night, 0.36)
		all[i] = livery{body, mix(body, night, 0.5), mix(body, white, 0.45), night}
		all[len(bodies)+i] = livery{dark, mix(dark, night, 0.5), mix(dark, night, 0.2), white}
	}
	return all
}

// The palettes. Print is black, white and greys that survive a photocopier.
var (
	Light = &Palette{
		Paper: white, Ink: RGB(0x1D2230), Accent: RGB(0x3559E0),
		Good: RGB(0x13804B), Warn: RGB(0xB45309), Bad: RGB(0xCB2A33), Muted: RGB(0x636B7E),
		shadow: Faded(night, 0.22), glass: RGB(0x26304A), lamp: RGB(0xFFF8D6), tyre: RGB(0x22252E),
		space: RGB(0x39426B), pad: RGB(0xE4E8F5), void: RGB(0x232A4A), rivet: RGB(0x8893C4), goal: red.body,
		kerb: RGB(0x4C5468), asphalt: RGB(0xDDE1E8), marking: white,
		player: red, wall: concrete, helpers: paints,
	}
	Dark = &Palette{
		Paper: night, Ink: RGB(0xE8EBF4), Accent: RGB(0x7F9CFF),
		Good: RGB(0x4FCB8D), Warn: RGB(0xF6B44B), Bad: RGB(0xFF7077), Muted: RGB(0x98A0B5),
		shadow: Faded(black, 0.35), glass: RGB(0x1B2236), lamp: RGB(0xFFF8D6), tyre: RGB(0x0C0E14),
		space: RGB(0x232A4A), pad: RGB(0x353E68), void: RGB(0x0D1020), rivet: RGB(0x5C679C), goal: RGB(0xFF7077),
		kerb: RGB(0x515A70), asphalt: RGB(0x2A2F3C), marking: RGB(0x474E61),
		player: red, wall: concrete, helpers: paints,
	}
	Print = &Palette{
		Paper: white, Ink: black, Accent: black, Good: black, Warn: black, Bad: black, Muted: RGB(0x555555),
		glass: RGB(0x999999), lamp: white, tyre: black,
		space: RGB(0xBBBBBB), pad: white, void: RGB(0x555555), rivet: white, goal: black,
		kerb: RGB(0x666666), asphalt: white, marking: RGB(0xBBBBBB),
		player: livery{black, black, black, white}, wall: livery{RGB(0x555555), black, RGB(0x999999), white},
		helpers: []livery{{RGB(0xE6E6E6), black, white, black}},
	}
)

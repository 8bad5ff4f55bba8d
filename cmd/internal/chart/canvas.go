package chart

import (
	"bytes"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// onPage returns what paint draws on a white page, as "png", "svg" or "pdf".
func onPage(format string, height vg.Length, paint func(page draw.Canvas)) ([]byte, error) {
	canvas, err := draw.NewFormattedCanvas(9*vg.Inch, height, format)
	if err != nil {
		return nil, err
	}
	page := draw.New(canvas)
	if format == "pdf" {
		page.Canvas = outlining{canvas}
	}
	page.SetColor(color.White)
	page.Fill(page.Path())
	paint(page)
	var picture bytes.Buffer
	_, err = canvas.WriteTo(&picture)
	return picture.Bytes(), err
}

// outlining draws text that is not ASCII as shapes, since gonum's PDF takes each byte for a letter.
type outlining struct{ vg.Canvas }

func (c outlining) FillString(face font.Face, at vg.Point, text string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		c.Canvas.FillString(face, at, text)
		return
	}
	for i, letter := range text {
		c.Fill(outline(face, letter, at.Add(vg.Point{X: face.Width(text[:i])})))
	}
}

// outline is empty for a letter that has no shape, such as a space.
func outline(face font.Face, letter rune, at vg.Point) (path vg.Path) {
	const em = 1024
	glyph, _ := face.Face.GlyphIndex(nil, letter) // One that the font lacks is a box.
	segments, _ := face.Face.LoadGlyph(nil, glyph, fixed.I(em), nil)
	scale := face.Font.Size / vg.Length(fixed.I(em))
	for _, segment := range segments {
		var p [3]vg.Point
		for i, arg := range segment.Args {
			p[i] = at.Add(vg.Point{X: vg.Length(arg.X) * scale, Y: -vg.Length(arg.Y) * scale})
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(p[0])
		case sfnt.SegmentOpLineTo:
			path.Line(p[0])
		case sfnt.SegmentOpQuadTo:
			from := path[len(path)-1].Pos // PDF has only cubic curves.
			path.CubeTo(from.Add(p[0].Sub(from).Scale(2.0/3)), p[1].Add(p[0].Sub(p[1]).Scale(2.0/3)), p[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(p[0], p[1], p[2])
		}
	}
	return path
}

package boardtest

// A PublishedCase is a Lunar Lockout test of the original judge.
type PublishedCase struct{ Board, Moves, Final string }

// Published lists the judge's twelve Lunar Lockout cases.
var Published = []PublishedCase{
	{"...../A.D../.C.../..X../B....", "XU", "...../A.D../.CX../...../B...."},
	{"..X../....B/...../..A../.....", "XD", "...../....B/..X../..A../....."},
	{"...B./...../X..../....C/A....", "AU AR BD XR", "...../...../..XB./...AC/....."},
	{"..X../...../...../...../A.B.C", "AR BU CL BD XD", "...../...../..X../..B../.AC.."},
	{".A.../....C/X..../...../...BD", "DU DL DU DR BU XR", ".A.../...DC/..XB./...../....."},
	{"..C../...../...X./AB.../...DE", "XD BR AR BU XL XU", "..C../..B../..X../.A.../...DE"},
	{"A.D../B..../....E/C..X./.....", "AR XL AD AR CU CR CU BR XU XR", "..D../.BC../..XAE/...../....."},
	{".C..D/.X.../A..../...../B...E", "BR CR CD EU XR CU BU CL XD XL", "....D/....E/ACX../...B./....."},
	{"AD..E/B..../...../...../C...X", "BD CR DR DD DL BU XU BR BD BL EL DU XL XD", "AE.../.D.../..X../..B../...C."},
	{"A.B../....D/...../...C./.X..E", "AR AD CL CU XR EU DL DD DL DU DR XU XL XU", "..B../..C../..XDE/.A.../....."},
	{"...../A.C../..D../..X../B....", "BU DL XU", "...../A.C../BDX../...../....."},
	{"...../..B.C/..A../....D/..X..", "AD AR XU", "...../..B.C/..X../...AD/....."},
}

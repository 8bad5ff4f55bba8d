;redcode-lp
;name stranger-paper-03
;author bred by brood
;strategy Bred from short-paper, shuffle, decoy, decoy-maker.
;strategy Made by: brood run --game lp --init random --without league --design short-paper --children 48 --placements 10
;strategy --battles 36k --seed 1503 && brood export --raw
;strategy That was at commit bbadd5b.
;assert CORESIZE == 8000
;assert MAXPROCESSES == 8
spl.b $1, $0
spl.b $1, $0
spl.b @0, <1872
mov.i }-1, >-1
mov.i >-77, <-2660
djn.f #-1, <-3091
spl.b #1, #1
spl.b #2, #1
spl.b #3, #1
spl.b #4, #1
spl.b #5, #1
spl.b #6, #1
spl.b #7, #1
spl.b #8, #1
spl.b #9, #1
spl.b #10, #1
spl.b #11, #1
spl.b #12, #1
spl.b #13, #1
spl.b #14, #1
spl.b #15, #1
spl.b #16, #1
spl.b #17, #1
spl.b #18, #1
spl.b #19, #1
spl.b #20, #1
spl.b #21, #1
spl.b #22, #1
spl.b #23, #1
spl.b #24, #1
spl.b #25, #1
spl.b #26, #1
spl.b #27, #1
spl.b #28, #1
spl.b #29, #1
spl.b #30, #1
spl.b #31, #1
spl.b #32, #1
spl.b #33, #1
spl.b #34, #1
spl.b #35, #1
spl.b #36, #1
spl.b #37, #1
spl.b #38, #1
spl.b #39, #1
spl.b #40, #1
spl.b #41, #1
spl.b #42, #1
spl.b #43, #1
spl.b #44, #1
spl.b #45, #1
spl.b #46, #1
spl.b #47, #1
spl.b #48, #1
spl.b #49, #1
spl.b #50, #1
spl.b #51, #1
spl.b #52, #1
spl.b #53, #1
spl.b #54, #1
spl.b #55, #1
spl.b #56, #1
spl.b #57, #1
spl.b #58, #1
spl.b #59, #1
spl.b #60, #1
spl.b #61, #1
spl.b #62, #1
spl.b #63, #1
spl.b #64, #1
spl.b #65, #1
spl.b #66, #1
spl.b #67, #1
spl.b #68, #1
spl.b #69, #1
spl.b #70, #1
spl.b #71, #1
spl.b #72, #1
spl.b #73, #1
spl.b #74, #1
spl.b #75, #1
spl.b #76, #1
spl.b #77, #1
spl.b #78, #1
mov.i <449, {451
mov.i <455, {457
mov.i <461, {463
mov.i <467, {469
djn.f $-88, <443
end 84

"""FAS-Res2Net: script identification with Res2Net, a feature pyramid, ASFF and Swin blocks."""

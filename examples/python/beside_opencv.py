"""A cv2.cuda program that finds edges, run with the stock opencv-python. Arguments: the input and the output."""

import sys

import cv2

import gpucv

gpucv.install(cv2)

source, result = sys.argv[1:]
frame, stream = cv2.cuda_GpuMat(), cv2.cuda_Stream()
frame.upload(cv2.imread(source), stream)
grey = cv2.cuda.cvtColor(frame, cv2.COLOR_BGR2GRAY, stream=stream)
smooth = cv2.cuda.createGaussianFilter(cv2.CV_8UC1, -1, (5, 5), 1.4).apply(grey, stream=stream)
edges = cv2.cuda.createCannyEdgeDetector(40, 120).detect(smooth, stream=stream)
cv2.imwrite(result, edges.download(stream))
print(f"Wrote {cv2.cuda.countNonZero(edges)} edge pixels to {result}")

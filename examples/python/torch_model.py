"""Feeds crops of a photograph to a PyTorch model, with no copy between the two libraries. It needs a CUDA card.

Argument: the photograph. The model has random weights, so that nothing is downloaded.
"""

import sys

import torch
import torchvision

import gpucv

photo = gpucv.imread(sys.argv[1])
width, height = photo.size()
# The frame stands for a decoder's output. The crops are views of it, of two sizes.
frame = photo.clone()
crops = [frame, frame.rowRange(0, height // 2)]

model = torchvision.models.resnet18().cuda().half().eval()
batch = torch.empty(len(crops), 3, 224, 224, dtype=torch.float16, device="cuda")
stream = torch.cuda.current_stream()


@torch.inference_mode()
def classify(angle: float) -> torch.Tensor:
    gpucv.cuda.rotate(photo, (width, height), angle, frame, stream=stream)
    # One kernel writes the model's input, in order on PyTorch's stream.
    mean, deviation = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
    gpucv.preprocess(crops, (224, 224), fit="letterbox", mean=mean, deviation=deviation, out=batch, stream=stream)
    return model(batch).argmax(1)


classify(0)
copies = gpucv.statistics()["copies"]
classes = torch.stack([classify(angle) for angle in range(1, 9)])
print(f"Classes: {classes.tolist()}")
print(f"Copies by gpucv after the first frame: {gpucv.statistics()['copies'] - copies}")

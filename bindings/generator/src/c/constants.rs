//! The names of enum values in C and C++. They are OpenCV's, where the source has Emgu's.

use std::collections::HashSet;

use heck::ToShoutySnakeCase;

use crate::model::{Enum, Member};

/// An enum, what its values' names start with, and the changes to their capitalised forms, written `FROM>TO`.
const SPELLINGS: &[(&str, &str, &str)] = &[
    ("AdaptiveThresholdType", "ADAPTIVE_THRESH", ""),
    ("AlphaCompTypes", "ALPHA", ""),
    ("BorderType", "BORDER", "REFLECT101>REFLECT_101"),
    ("CmpType", "CMP", "NOT_EQUAL>NE GREATER_EQUAL>GE LESS_EQUAL>LE GREATER_THAN>GT LESS_THAN>LT EQUAL>EQ"),
    ("ColorConversion", "COLOR", COLOR_CHANGES),
    ("ConnectedComponentsAlgorithmsTypes", "CCL", ""),
    ("ConnectedComponentsTypes", "CC_STAT", ""),
    ("DemosaicTypes", "COLOR", COLOR_CHANGES),
    ("DepthType", "DEPTH", "CV>"),
    ("DetectorType", "FAST", "TYPE>TYPE_"),
    ("DistanceType", "NORM", ""),
    ("DxtType", "DFT", ""),
    ("ElementShape", "MORPH", "RECTANGLE>RECT"),
    ("FitMode", "FIT", ""),
    ("FrameFormat", "FRAME", ""),
    ("GemmType", "GEMM", "SRC> _TRANSPOSE>_T TRANSPOSE>_T"),
    ("ImreadModes", "IMREAD", "ANY_>ANY COLOR2>COLOR_2 COLOR4>COLOR_4 COLOR8>COLOR_8 E2>E_2 E4>E_4 E8>E_8"),
    ("ImwriteFlags", "IMWRITE", ""),
    ("MomentsOrder", "", ""),
    ("MorphOp", "MORPH", "HIT_MISS>HITMISS"),
    ("NormType", "NORM", "MIN_MAX>MINMAX NORM_MASK>TYPE_MASK C>INF"),
    ("OpticalflowFarnebackFlag", "OPTFLOW", ""),
    ("ReduceType", "REDUCE", "REDUCE_>"),
    ("ScoreType", "ORB", "HARRIS>HARRIS_SCORE FAST>FAST_SCORE"),
    ("StereoSgmMode", "SGM_MODE", ""),
    ("TemplateMatchingType", "TM", ""),
    ("TensorLayout", "TENSOR", ""),
    ("ThresholdType", "THRESH", "TO_ZERO>TOZERO"),
    ("YuvStandard", "YUV", ""),
];

const COLOR_CHANGES: &str = "BAYER_>Bayer YCR_CB>YCrCb LAB>Lab LUV>Luv MRGBA>mRGBA 5652_>5652 5552_>5552 420_SP>420sp \
    420P>420p GRAY420>GRAY_420";

/// What the tables here name. The build fails if the library lacks one.
pub fn named_items() -> Vec<&'static str> {
    SPELLINGS.iter().map(|spelling| spelling.0).collect()
}

/// Such as `INTER_LINEAR` and `COLOR_BGR2Lab`.
pub fn cpp_name(enumeration: &Enum, member: &Member) -> String {
    let Some((_, prefix, changes)) = SPELLINGS.iter().find(|spelling| spelling.0 == enumeration.name) else {
        let stem = enumeration.name.trim_end_matches("Types").trim_end_matches("Type");
        return format!("{}_{}", stem.to_shouty_snake_case(), member.shouted());
    };
    let changes = changes.split_whitespace().filter_map(|change| change.split_once('>'));
    let name = changes.fold(member.shouted(), |name, (from, to)| name.replace(from, to));
    if prefix.is_empty() { name } else { format!("{prefix}_{name}") }
}

/// Such as `GPUCV_INTER_LINEAR` and `GPUCV_COLOR_BGR2LAB`.
pub fn c_name(enumeration: &Enum, member: &Member) -> String {
    format!("GPUCV_{}", cpp_name(enumeration, member).to_uppercase())
}

/// Each enum with the members that it names first. Some codes belong to two enums, and have one name in OpenCV.
pub fn distinct(enums: &[Enum]) -> impl Iterator<Item = (&Enum, Vec<&Member>)> {
    let mut seen = HashSet::new();
    enums.iter().map(move |it| {
        (it, it.members.iter().filter(|member| seen.insert((c_name(it, member), member.value))).collect())
    })
}

//! A QTI 1.2 package as Canvas imports it: each question is of the type "fill in multiple blanks".

use std::fmt::Write as _;
use std::io::Write;

use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{Picture, escaped, paragraphs, question_html, title};
use crate::base::error::{Error, Result};
use crate::typeset::document::{Answer, Quiz, QuizQuestion};
use crate::typeset::prose::plain;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

pub(super) fn package(quiz: &Quiz, pictures: &[Picture]) -> Result<Vec<u8>> {
    let id = identifier(quiz, pictures);
    let texts = [
        ("imsmanifest.xml".into(), manifest(&id, pictures)),
        (format!("{id}/{id}.xml"), assessment(&id, quiz, pictures)),
        (format!("{id}/assessment_meta.xml"), settings(&id, quiz)),
    ];
    let files = texts.iter().map(|(path, text)| (path.clone(), text.as_bytes()));
    let files = files.chain(pictures.iter().map(|picture| (format!("{id}/{}", picture.name), &picture.png[..])));
    zipped(files).map_err(Error::input)
}

fn zipped<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>, rawzip::Error> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let (mut entry, data) = zip.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE).start()?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 6))?;
        // The length and the checksum are those of the bytes as they were.
        let mut measured = data.wrap(std::io::sink());
        measured.write_all(bytes)?;
        entry.finish(measured.finish()?.1)?;
    }
    zip.finish()
}

/// Canvas replaces what it has imported under the same identifier, so another quiz must have another.
fn identifier(quiz: &Quiz, pictures: &[Picture]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    pictures.iter().for_each(|picture| hasher.update(&picture.png));
    let texts = quiz.questions.iter().flat_map(|question| &question.solution);
    texts.for_each(|text| hasher.update(plain(text).as_bytes()));
    format!("tiletrace_{:08x}", hasher.finalize())
}

fn manifest(id: &str, pictures: &[Picture]) -> String {
    let mut files = String::new();
    for (number, Picture { name, .. }) in (1..).zip(pictures) {
        _ = write!(
            files,
            r#"
    <resource identifier="{id}_picture{number}" type="webcontent" href="{id}/{name}"><file href="{id}/{name}"/></resource>"#
        );
    }
    format!(
        r#"{DECLARATION}
<manifest identifier="{id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="{id}" type="imsqti_xmlv1p2">
      <file href="{id}/{id}.xml"/>
      <dependency identifierref="{id}_meta"/>
    </resource>
    <resource identifier="{id}_meta" href="{id}/assessment_meta.xml"
        type="associatedcontent/imscc_xmlv1p1/learning-application-resource">
      <file href="{id}/assessment_meta.xml"/>
    </resource>{files}
  </resources>
</manifest>
"#
    )
}

/// A blank is worth a point.
fn points(quiz: &Quiz) -> usize {
    quiz.questions.iter().map(|question| question.answers().count()).max().unwrap_or(0)
}

fn settings(id: &str, quiz: &Quiz) -> String {
    format!(
        r#"{DECLARATION}
<quiz identifier="{id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{}</title>
  <quiz_type>assignment</quiz_type>
  <points_possible>{}</points_possible>
  <allowed_attempts>1</allowed_attempts>
</quiz>
"#,
        title(&quiz.title),
        points(quiz)
    )
}

/// The questions are one group, from which each student gets one.
fn assessment(id: &str, quiz: &Quiz, pictures: &[Picture]) -> String {
    let numbered = (1..).zip(quiz.questions.iter().zip(pictures));
    let items = numbered.map(|(number, (question, picture))| {
        item(&format!("{id}_question{number}"), question, &format!("%24IMS-CC-FILEBASE%24/{id}/{}", picture.name))
    });
    format!(
        r#"{DECLARATION}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{id}" title="{title}">
<section ident="root_section">
<section ident="{id}_variants" title="{title}">
<selection_ordering><selection>
  <selection_number>1</selection_number>
  <selection_extension><points_per_item>{}</points_per_item></selection_extension>
</selection></selection_ordering>
{}</section>
</section>
</assessment>
</questestinterop>
"#,
        points(quiz),
        items.collect::<Vec<_>>().concat(),
        title = title(&quiz.title)
    )
}

fn item(id: &str, question: &QuizQuestion, picture_address: &str) -> String {
    let mut count = 0;
    let text = question_html(question, picture_address, |_| {
        count += 1;
        format!("[blank{count}]")
    });
    let blanks = (1..).zip(question.answers()).map(|(number, answer)| blank(number, answer, 100.0 / f64::from(count)));
    let (responses, conditions): (String, String) = blanks.unzip();
    format!(
        r#"<item ident="{id}" title="{}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield>
      <fieldlabel>question_type</fieldlabel><fieldentry>fill_in_multiple_blanks_question</fieldentry>
    </qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{count}</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">{}</mattext></material>
{responses}  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    <respcondition continue="Yes">
      <conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
    </respcondition>
{conditions}  </resprocessing>
  <itemfeedback ident="general_fb">
    <flow_mat><material><mattext texttype="text/html">{}</mattext></material></flow_mat>
  </itemfeedback>
</item>
"#,
        title(&question.title),
        escaped(&text),
        escaped(&paragraphs(&question.solution))
    )
}

/// The right answers to a blank, and the condition that gives its share of the score.
fn blank(number: usize, answer: &Answer, share: f64) -> (String, String) {
    let (mut labels, mut tests) = (String::new(), String::new());
    for (id, text) in (number * 1000..).zip(answer.spellings()) {
        let material = format!(r#"<material><mattext texttype="text/plain">{}</mattext></material>"#, escaped(&text));
        _ = writeln!(labels, r#"      <response_label ident="{id}">{material}</response_label>"#);
        _ = writeln!(tests, r#"      <varequal respident="response_blank{number}">{id}</varequal>"#);
    }
    let response = format!(
        r#"    <response_lid ident="response_blank{number}"><material><mattext>blank{number}</mattext></material><render_choice>
{labels}    </render_choice></response_lid>
"#
    );
    let condition = format!(
        r#"    <respcondition continue="Yes"><conditionvar><or>
{tests}    </or></conditionvar><setvar varname="SCORE" action="Add">{share:.4}</setvar></respcondition>
"#
    );
    (response, condition)
}

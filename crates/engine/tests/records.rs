//! Records: their keys, their JSON, and the chats that hold their answers.

use hanoi::check::{Fields, Graded, Grader, Options, Record, Status, Verdict};
use hanoi::{Limits, PuzzleSpec};
use serde_json::{Value, json};

const RIGHT: &str = "AB AC BC";
const WRONG: &str = "AC AC";

fn grade_with(fields: &[(&str, &str)], record: &str) -> Graded {
    let fields = fields.iter().fold(Fields::new(), |all, (name, at)| all.with(name, at).unwrap());
    Grader::new(&Limits::new()).grade_record(&Record::parse(record, &fields).unwrap())
}

/// The status and the codes of the doubts, when these members join a right answer for two discs.
fn with_members(members: &str) -> (Status, Vec<&'static str>) {
    let graded = grade_with(&[], &format!(r#"{{"answer": "{RIGHT}", {members}}}"#));
    assert!(graded.doubts.iter().all(|doubt| graded.verdict.notes.contains(&doubt.text)));
    (graded.verdict.status, graded.doubts.iter().map(|doubt| doubt.code).collect())
}

fn answered(answer: &Value) -> Verdict {
    Grader::new(&Limits::new()).grade(&json!({"discs": 2, "answer": answer}))
}

/// Every shape of a reply, with `said` as its text and `unsaid` wherever else text can be.
fn replies(said: &str, unsaid: &str) -> Vec<Value> {
    let user = json!({"role": "user", "content": unsaid});
    let arguments = json!({"moves": unsaid});
    let call = json!({"type": "function", "function": {"name": "f", "arguments": arguments}});
    let chat = json!({
        "role": "assistant", "content": said, "refusal": null,
        "reasoning_content": unsaid, "reasoning": unsaid, "tool_calls": [call],
    });
    let output = json!([
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": unsaid}]},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": said}]},
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": unsaid}]},
        {"type": "function_call", "name": "f", "arguments": arguments.to_string()},
        {"type": "function_call_output", "output": unsaid},
    ]);
    let blocks = json!([
        {"type": "thinking", "thinking": unsaid, "signature": "x"},
        {"type": "redacted_thinking", "data": unsaid},
        {"type": "text", "text": said, "citations": null},
        {"type": "server_tool_use", "name": "f", "input": arguments},
        {"type": "code_execution_tool_result", "content": {"stdout": unsaid}},
        {"type": "mcp_tool_result", "content": [{"type": "text", "text": unsaid}]},
        {"type": "tool_use", "name": "f", "input": arguments},
    ]);
    let parts = json!([
        {"text": said, "thought": null, "function_call": null, "thoughtSignature": "x"},
        {"text": unsaid, "thought": true},
        {"functionCall": {"name": "f", "args": arguments}},
        {"executable_code": {"code": unsaid}, "text": null},
        {"codeExecutionResult": {"output": unsaid}},
    ]);
    let candidate = json!({"content": {"role": "model", "parts": parts}, "finishReason": "STOP"});
    let choices = json!([{"index": 0, "message": chat, "finish_reason": "stop"}]);
    let earlier = json!({"role": "assistant", "content": unsaid});
    let bare_turn = [&[earlier.clone(), user.clone()], &blocks.as_array().unwrap()[..]].concat();
    vec![
        // OpenAI's chat completions.
        chat.clone(),
        choices.clone(),
        json!({"object": "chat.completion", "choices": choices}),
        json!({"choices": [{"index": 0, "text": said}]}),
        // OpenAI's responses, and the channels of its open models.
        output.clone(),
        json!({"object": "response", "output": output, "text": {}, "reasoning": {"effort": "low"}}),
        json!([
            {"role": "assistant", "channel": "final", "content": said},
            {"role": "assistant", "channel": "analysis", "content": unsaid},
        ]),
        // Anthropic.
        blocks.clone(),
        json!({"type": "message", "role": "assistant", "content": blocks}),
        json!([{"role": "assistant", "content": blocks}, user]),
        json!(bare_turn),
        // Gemini.
        parts.clone(),
        candidate.clone(),
        json!({"candidates": [candidate]}),
        json!({"contents": [{"role": "user", "parts": [{"text": unsaid}]}, candidate["content"]]}),
        // TRL, and the data sets that it trains on.
        json!([{"content": said}]),
        json!([{"role": "assistant", "thinking": unsaid, "content": said, "tool_calls": null}]),
        json!({"messages": [user, earlier, user, chat, {"role": "tool", "content": unsaid}]}),
        json!([{"from": "gpt", "value": said}, {"from": "human", "value": unsaid}]),
        json!([{"type": "ai", "content": said}, {"type": "human", "content": unsaid}]),
    ]
}

#[test]
fn what_a_model_says_is_its_answer() {
    let plain = answered(&json!(RIGHT));
    assert_eq!(plain.status, Status::Optimal);
    for reply in replies(RIGHT, WRONG) {
        assert_eq!(answered(&reply), plain, "{reply}");
    }
}

#[test]
fn nothing_else_in_a_chat_is() {
    let alone = [
        json!([{"type": "thinking", "thinking": RIGHT}]),
        json!({"type": "thinking", "content": RIGHT}),
        json!([{"thinking": RIGHT}]),
        json!([{"type": "summary_text", "text": RIGHT}]),
        json!([{"reasoningContent": {"reasoningText": {"text": RIGHT}}}]),
        json!([{"type": "thinking", "thinking": RIGHT}, {"type": "unheard_of"}]),
        json!([{"type": "tool_result", "content": RIGHT}]),
        json!({"role": "assistant", "content": null, "reasoning_content": RIGHT}),
        json!([
            {"role": "assistant", "content": RIGHT},
            {"role": "user", "content": "And now?"},
            {"type": "reasoning", "summary": []},
        ]),
    ];
    for reply in replies("", RIGHT).iter().chain(&alone) {
        let verdict = answered(reply);
        assert_eq!((verdict.status, verdict.score), (Status::Unreadable, 0.0), "{reply}");
    }
    assert!(answered(&alone[0]).codes.contains(&"thinking-left-out".into()));
    assert!(answered(&replies("", RIGHT)[0]).notes.concat().contains("tool calls"));
}

#[test]
fn several_replies_to_one_prompt_are_not_chosen_among() {
    let verdict = answered(&json!({"choices": [{"text": WRONG}, {"text": RIGHT}]}));
    assert!(verdict.status == Status::Error && verdict.notes[0].contains("choices.0"));
}

#[test]
fn moves_are_not_taken_for_blocks() {
    let step = |from, to| json!({"type": "tool_move", "from": from, "to": to});
    let moves = json!([step("A", "B"), step("A", "C"), step("B", "C")]);
    for answer in [
        json!({"type": "result", "reasoning": WRONG, "moves": moves}),
        json!({"role": "assistant", "content": moves}),
        moves,
    ] {
        assert_eq!(answered(&answer).status, Status::Optimal, "{answer}");
    }
    assert_eq!(answered(&json!([[1, 0, 1], [2, 0, 1]])).first_illegal.unwrap().line, 2);
}

#[test]
fn any_depth_gets_a_verdict() {
    for (open, close) in [("[", "]"), (r#"{"moves":"#, "}"), (r#"[{"content":"#, "}]")] {
        let deep = open.repeat(50_000) + "1" + &close.repeat(50_000);
        for field in ["answer", "from", "id", "other"] {
            let record = format!(r#"{{"discs": 2, "answer": "", "{field}": {deep}}}"#);
            assert!(!grade_with(&[], &record).verdict.solved);
        }
    }
}

#[test]
fn a_key_in_another_spelling_is_read_or_harmless_or_an_error() {
    for (members, status, doubts) in [
        (r#""DISCS": 2, " Rule ": "linear""#, Status::Illegal, &[][..]),
        (r#""disks": "2.0""#, Status::Optimal, &[]),
        (r#""discs": 2, "Goal": "D", "Pegs": 4"#, Status::Unfinished, &[]),
        (r#""Discs": 2, "Cost": 0.02, "From": "a@b.org""#, Status::Optimal, &["field-ignored"; 2]),
        (r#""Discs": 2, "Cost": {"usd": {}}, "To": "B""#, Status::Unfinished, &["field-ignored"]),
        (r#""discs": 2, "rule": "classic", "Rule": "star""#, Status::Error, &[]),
        (r#""discs": 2, "rules": "linear""#, Status::Error, &[]),
        (r#""discs": 2, "num_pegs": 4, "target": "7""#, Status::Error, &[]),
        (r#""discs": 2, "targetPeg": "B""#, Status::Error, &[]),
        (r#""from": "aa", "num_disks": 3"#, Status::Error, &[]),
        (r#""discs": 2, "target": "3", "goals": "", "initial": "Hello""#, Status::Optimal, &[]),
        (r#""num_disks": 2"#, Status::Error, &[]),
        (r#""discs": 2, "num_pegs": 3, "rules": "Be brief.", "Rule": null"#, Status::Optimal, &[]),
    ] {
        assert_eq!(with_members(members), (status, doubts.to_vec()), "{members}");
    }
    let spec = hanoi::check::stated_puzzle(&json!({"Discs": 2, "Cost": 0.02})).unwrap();
    assert_eq!(spec, PuzzleSpec::new().discs(2));
}

#[test]
fn fields_say_where_a_record_keeps_its_puzzle() {
    let record = r#"{"doc": {"n": [2]}, "goal": "win", "cost": 0.02, "Pegs": 4, "to": "AB AC BC"}"#;
    let fields = [("discs", "doc.n.0"), ("goal", ""), ("cost", ""), ("pegs", ""), ("answer", "to")];
    let graded = grade_with(&fields, record);
    assert_eq!((graded.verdict.status, graded.doubts), (Status::Optimal, vec![]));

    let mistyped = grade_with(&[("rule", "rul")], r#"{"discs": 1, "answer": "AC"}"#);
    assert_eq!(mistyped.doubts[0].code, "field-missing");
    assert!(Fields::new().with("colour", "x").is_err());
    for (member, name) in
        [(r#""cost": {"usd": 0.1, "in": []}"#, "cost"), (r#""goal": "win""#, "to")]
    {
        let graded = grade_with(&[], &format!(r#"{{"discs": 1, "answer": "", {member}}}"#));
        assert!(graded.verdict.notes[0].contains(&format!("with({name:?}, \"\")")), "{graded:?}");
    }
}

#[test]
fn what_python_writes_is_json_enough() {
    for members in [
        r#""discs": 2, "rule": NaN, "loss": [-Infinity, Infinity, 1e999]"#,
        r#""discs": 2.0, "\udc00": "NaN \ud83d\n\ud83d\ude00""#,
    ] {
        assert_eq!(with_members(members), (Status::Optimal, vec![]), "{members}");
    }
    for id in ["1.10", "-123456789012345678901234567890", r#""NaN\ud83d""#, r#"{"a b":[1,2]}"#] {
        let (text, fields) = (format!(r#"{{"x": NaN, "id": {id}}}"#), Fields::new());
        assert_eq!(Record::parse(&text, &fields).unwrap().id().unwrap(), id);
    }
}

#[test]
fn a_record_is_held_to_its_own_optimum() {
    assert_eq!(with_members(r#""discs": 2, "optimum": 3.0"#).0, Status::Optimal);
    assert_eq!(with_members(r#""discs": 2, "optimum": "8""#).0, Status::Error);
    let other = format!(r#"{{"discs": 2, "optimum": 8, "answer": "{RIGHT}"}}"#);
    assert!(grade_with(&[], &other).verdict.notes[0].contains(r#"with("optimum", "")"#));
    assert!(grade_with(&[("optimum", "")], &other).verdict.solved);
    let (fields, smaller) =
        (Fields::new(), r#"{"discs": 4, "optimum": 15, "answer": "AC AB CB AC BA BC AC"}"#);
    let grader = Grader::new(&Limits::new()).options(Options::new().any_size(true));
    assert!(grader.grade_record(&Record::parse(smaller, &fields).unwrap()).verdict.solved);
    let shortened = r#"{"discs": 3, "pegs": [0, 1, 2], "from": 12, "answer": ""}"#;
    assert!(grade_with(&[], shortened).verdict.notes[0].contains("leading zeros"));
}

#[test]
fn the_error_for_a_doubt_names_what_settles_it() {
    let record =
        format!(r#"{{"discs": 2, "rule": "classic", "rules": "linear", "answer": "{RIGHT}"}}"#);
    let cause = grade_with(&[], &record).verdict.notes.remove(0);
    for (path, status) in [("rules", Status::Illegal), ("rule", Status::Optimal)] {
        assert!(cause.contains(&format!(r#"with("rule", "{path}")"#)), "{cause}");
        assert_eq!(grade_with(&[("rule", path)], &record).verdict.status, status);
    }
}

#[test]
fn a_number_is_a_word_in_a_task_and_otherwise_a_tower() {
    let position = |members: &str| {
        let record = format!(r#"{{"discs": 3, "pegs": [0, 1, 2], "answer": "", {members}}}"#);
        grade_with(&[], &record).verdict.position
    };
    assert_eq!(position(r#""from": 2, "to": 0, "optimum": 7"#).unwrap(), "222");
    assert_eq!(position(r#""from": 2, "to": 0, "id": "hanoi-0123456789abcdef""#).unwrap(), "002");
    assert_eq!(position(r#""from": 12.0, "to": 0, "optimal": "proven""#).unwrap(), "012");
    assert_eq!(position(r#""from": 2, "to": 120"#), None);
}

#[test]
fn the_stop_reason_is_found_around_the_answer() {
    let choice = json!({"message": {"content": "AB AC"}, "finish_reason": "length"});
    let response = json!({"discs": 2, "choices": [choice], "usage": {"completion_tokens": 9}});
    let own = json!({"discs": 2, "text": "AB AC", "stop_reason": "max_tokens", "output_tokens": 9, "status": "failed", "error": "Unsolved"});
    for (record, path) in
        [(&response, "choices.0.message"), (&response, "choices.0.message.content"), (&own, "text")]
    {
        let verdict = grade_with(&[("answer", path)], &record.to_string()).verdict;
        assert_eq!(
            (verdict.codes, verdict.reply_tokens),
            (vec!["cut-off".into()], Some(9)),
            "{path}"
        );
    }
}

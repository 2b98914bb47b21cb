//! The few words that change what a sentence says about discs and pegs.
//!
//! No word is needed to read a move: two pegs in a row are a source and a target in any language.
//! These words reverse that order, tell numbers apart, and tell moves from talk about moves.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The most characters in a word of a script that is written without spaces.
pub(super) const LONGEST_UNSPACED: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    Disc,
    Discs,
    Peg,
    /// A peg if a name follows, and otherwise many discs.
    Pile,
    Many,
    Step,
    Move,
    /// What a number before it counts, other than discs.
    Unit,
    From,
    /// "From", but also "of".
    Of,
    To,
    /// "From", after its peg.
    FromAfter,
    ToAfter,
    Via,
    /// The disc that follows does not move.
    On,
    And,
    Then,
    /// The clause describes a position.
    Is,
    Empty,
    /// The clause's move is not made.
    Not,
    /// The sentence explains a move.
    Means,
    /// What follows comments on a move.
    Since,
    Example,
    /// The list that follows repeats part of another.
    Excerpt,
    Omitted,
    /// In brackets, it stands for moves that were left out.
    Continue,
    /// The list that follows may be a new attempt.
    Retry,
    /// The list that follows is a new attempt.
    Answer,
    /// It starts a line of a program.
    Keyword,
    /// Left, middle, right.
    Side(u8),
    /// Source, spare, target.
    Role(u8),
    /// Small, medium, large.
    Size(u8),
    Ordinal(u8),
    Cardinal(u8),
    /// It makes the number before it a count, unless an ordinal mark comes first.
    Counter,
    /// It may stand between a word and its number.
    Filler,
    Other,
}

const WORDS: &[(Sense, &str)] = &[
    (
        Sense::Disc,
        "disc disk ring plate piece disco disque anneau anello anillo anel scheibe schijf skiva \
         skive levy kiekko krążek dysk kotouč diski korong korongot discul cakram piringan đĩa \
         диск кольцо δίσκο δίσκος डिस्क चकती قرص القرص דיסקית 盘 盤 盘子 盤子 圆盘 圓盤 円盤 碟 碟子 \
         环 環 원반 원판 디스크 ディスク リング",
    ),
    (
        Sense::Discs,
        "discs disks rings plates pieces discos disques anneaux dischi anelli anillos anéis \
         scheiben schijven krążki krążków диска дисков диски кольца колец",
    ),
    (
        Sense::Peg,
        "peg rod pole post pin needle spindle stick pillar column col pino haste torre poste \
         varilla estaca clavija tige piquet tour piolo paletto asta stab stange turm pfosten paal \
         toren stok słupek słupka tiang cọc cột стержень стержня стержне колышек колышка башню \
         башни खूंटी छड़ العمود 柱 柱子 杆 桿 棒 杭 塔 座 기둥 막대",
    ),
    (Sense::Pile, "tower stack pile"),
    (Sense::Many, "all them these those both rest remaining everything pegs rods subtower"),
    (
        Sense::Step,
        "step turn iteration passo paso étape etape schritt stap steg krok adım langkah bước шаг \
         ход zug coup movimento movimiento mossa mouvement 步 步骤 步驟 手順 手目 단계",
    ),
    (
        Sense::Move,
        "move moved moving mv action take put place transfer shift mover mova moveu mueve mueva \
         déplacer déplacez déplace sposta muovi bewege verschiebe verplaats переместить \
         перенести переложить 移 移动 移動 이동 将 將 把",
    ),
    (Sense::Unit, "moves steps times ms seconds movimentos movimientos coups züge ходов 回 次 회"),
    (
        Sense::From,
        "from frm off partir desde depuis von vom aus dal dalla dall från fra dari từ ze из от со с з від \
         από من از 从 從 由 自",
    ),
    (Sense::Of, "de del da du van"),
    (
        Sense::To,
        "to onto into toward towards para pra hacia hasta al ao à au vers sur alla sul nach auf zu \
         zum zur naar till til na ke sang đến tới на к στο στον إلى الى به 到 至 向 往",
    ),
    (Sense::FromAfter, "から より 에서 부터 से dan den tan ten çubuğundan ról ről sta stä"),
    (Sense::ToAfter, "へ に まで 로 으로 에 पर को ya ye çubuğuna ra re hen"),
    (Sense::Via, "via using through with usando utilisant über через 借助 经 經"),
    (Sense::On, "on over under above below beneath atop sobre"),
    (Sense::And, "and or et und en ou и 和 与 と"),
    (Sense::Then, "then next now finally lastly puis dann luego depois poi 然后 再"),
    (Sense::Is, "is are was were has have holds contains est está ist sind"),
    (Sense::Empty, "empty none null vazio vacío vide leer 空"),
    (Sense::Not, "not cannot never would could if illegal invalid avoid instead suppose"),
    (
        Sense::Means,
        "means mean meaning denotes represents represented indicates signifies stands significa \
         signifie bedeutet означает 表示 意味",
    ),
    (
        Sense::Since,
        "so because since which where frees freeing free allowing allows leaving leaves making \
         exposing clearing before",
    ),
    (Sense::Example, "example examples instance ejemplo exemplo exemple esempio beispiel 例 例如"),
    (
        Sense::Excerpt,
        "begins starts beginning opening ends last explanation explain verify verification \
         verifying check recap summary excerpt few",
    ),
    (Sense::Continue, "continue continues continuing repeat"),
    (Sense::Omitted, "omitted truncated etc skipped abridged 省略"),
    (
        Sense::Retry,
        "again retry restart redo scratch wrong mistake incorrect actually wait oops corrected \
         correction revised try alternative alternatively option version 重新",
    ),
    (
        Sense::Answer,
        "answer attempt boxed respuesta resposta réponse antwort risposta ответ 答案 答え 정답",
    ),
    (
        Sense::Keyword,
        "def function fn func void int public private static class import include return elif \
         const var yield cout printf",
    ),
    (Sense::Side(0), "left leftmost gauche links izquierda esquerda sinistra 左"),
    (Sense::Side(1), "middle center centre mid milieu mitte centro meio 中央 中间 中間"),
    (Sense::Side(2), "right rightmost droite rechts derecha direita destra 右"),
    (Sense::Role(0), "source src start origin origem origen origine quelle départ 起点"),
    (Sense::Role(1), "auxiliary aux spare helper temp tmp temporary buffer intermediate auxiliar"),
    (Sense::Role(2), "target destination dest dst goal end destino destinazione ziel arrivée 终点"),
    (Sense::Size(0), "small smallest"),
    (Sense::Size(1), "medium"),
    (Sense::Size(2), "large largest big biggest"),
    (Sense::Ordinal(2), "second"),
    (Sense::Ordinal(3), "third"),
    (Sense::Ordinal(4), "fourth"),
    (Sense::Counter, "个 個 枚 片 개 层 層"),
    (
        Sense::Filler,
        "the of top number num no nr id index idx size st nd rd th le la el il dem der het número \
         numéro nummer номер 第 号 號 番 番目 번 の 的 を 을 를",
    ),
];

const CARDINALS: &str = "zero one two three four five six seven eight nine ten";

static SENSES: LazyLock<FxHashMap<&[u8], Sense>> = LazyLock::new(|| {
    let listed = WORDS.iter().flat_map(|&(sense, words)| {
        words.split_whitespace().map(move |word| (word.as_bytes(), sense))
    });
    let cardinals = CARDINALS.split(' ').map(str::as_bytes).zip((0..).map(Sense::Cardinal));
    listed.chain(cardinals).chain([(&b"first"[..], Sense::Ordinal(1))]).collect()
});

/// What a word means, in either letter case.
pub(super) fn sense(word: &str) -> Sense {
    let mut lower = [0; 16];
    let found = match lower.get_mut(..word.len()) {
        Some(lower) if word.is_ascii() => {
            lower.copy_from_slice(word.as_bytes());
            lower.make_ascii_lowercase();
            SENSES.get(&*lower)
        }
        _ if word.len() <= 32 && word.contains(char::is_uppercase) => {
            SENSES.get(word.to_lowercase().as_bytes())
        }
        _ => SENSES.get(word.as_bytes()),
    };
    found.copied().unwrap_or(Sense::Other)
}

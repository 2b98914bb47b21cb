//! The few words that change what a sentence says about discs and pegs.
//!
//! No word is needed to read a list whose lines repeat. These words reverse the order of source
//! and target, tell numbers apart in a short list, and tell moves from talk about moves.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::token::Sense;

/// The most characters in a word of a script that is written without spaces.
pub(super) const LONGEST_UNSPACED: usize = 4;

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
    (
        Sense::Many,
        "all them these those both rest everything pegs rods subtower recursively alle todos todas tous tutti все 所有 全部 모든 すべて",
    ),
    (
        Sense::Step,
        "step turn iteration passo paso étape etape schritt stap steg krok adım langkah bước шаг \
         ход zug coup movimento movimiento mossa mouvement 步 步骤 步驟 手順 手目 단계",
    ),
    (
        Sense::Move,
        "move moved moving mv action take pick drop put place transfer shift mover mova moveu mueve mueva \
         déplacer déplacez déplace sposta muovi bewege verschiebe verplaats переместить \
         перенести переложить 移 移动 移動 이동 将 將 把",
    ),
    (
        Sense::Unit,
        "moves steps times ms seconds movimentos movimientos passos pasos coups züge mosse ходов \
         回 次 회",
    ),
    (Sense::Total, "total count totale gesamt всего 合计 合計 共 총"),
    (
        Sense::From,
        "from frm off partir desde depuis von vom aus dal dalla dall från fra dari từ ze из от со с \
         з від από من از 从 從 由 自 de del da du van",
    ),
    (
        Sense::To,
        "to onto into toward towards para pra hacia hasta al ao à au vers sur alla sul nach auf zu \
         zum zur naar till til na ke sang đến tới на к στο στον إلى الى به 到 至 向 往",
    ),
    (
        Sense::FromAfter,
        "から より にある 에서 부터 있는 से dan den tan ten çubuğundan ról ről sta stä",
    ),
    (Sense::ToAfter, "へ に まで 로 으로 에 पर को ya ye çubuğuna ra re hen"),
    (Sense::Via, "via using through with usando utilisant über через 借助 经 經"),
    (Sense::On, "on over under above below beneath atop sobre"),
    (Sense::And, "and et und en и 和 与 と"),
    (Sense::Or, "or maybe possibly perhaps else ou oder или 或"),
    (
        Sense::Then,
        "then next after afterwards now finally lastly puis dann luego depois poi 然后 再",
    ),
    (Sense::Is, "is are was were has have holds contains est está ist sind"),
    (Sense::Empty, "empty none null vazio vacío vide leer 空"),
    (Sense::Not, "not cannot never if illegal invalid avoid suppose between note notice"),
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
        Sense::Review,
        "begins starts beginning opening ends explanation explain verify verification verifying \
         check recap excerpt few",
    ),
    (Sense::Continue, "continue continues continuing repeat"),
    (Sense::Omitted, "omitted truncated etc skipped abridged 省略"),
    (
        Sense::Retry,
        "again retry restart redo scratch wrong mistake incorrect actually wait oops corrected \
         correction revised try alternative alternatively option version attempt 重新",
    ),
    (Sense::Answer, "answer respuesta resposta réponse antwort risposta ответ 答案 答え 정답"),
    (Sense::Final, "final"),
    (
        Sense::Title,
        "hanoi hanói hanoï solve solving task problem puzzle 汉诺塔 漢諾塔 河内塔 ハノイ 하노이",
    ),
    (Sense::Side(0), "left leftmost gauche links izquierda esquerda sinistra 左"),
    (Sense::Side(1), "middle center centre mid milieu mitte centro meio 中 中央 中间 中間"),
    (Sense::Side(2), "right rightmost droite rechts derecha direita destra 右"),
    (Sense::Role(0), "source src start beg origin origem origen origine quelle départ 起点"),
    (Sense::Role(1), "auxiliary aux spare helper temp tmp temporary buffer intermediate auxiliar"),
    (Sense::Role(2), "target destination dest dst goal end destino destinazione ziel arrivée 终点"),
    (Sense::Size(0), "small petit pequeño pequeno kleine 小"),
    (Sense::Size(1), "medium moyen mediano médio mittlere"),
    (Sense::Size(2), "large big grand grande große 大"),
    (Sense::Size(3), "smallest 最小"),
    (Sense::Size(4), "largest biggest 最大"),
    (Sense::Rank(0), "first 甲"),
    (Sense::Rank(1), "second 乙"),
    (Sense::Rank(2), "third 丙"),
    (Sense::Rank(3), "fourth 丁"),
    (Sense::Counter, "个 個 枚 片 개 层 層"),
    (Sense::OrdinalMark, "第"),
    (
        Sense::Filler,
        "the that of up top number num no nr id index idx size st nd rd th le la el il dem der het número \
         numéro nummer номер 号 號 番 番目 번 번째 の 的 を 을 를",
    ),
];

const CARDINALS: &str = "zero one two three four five six seven eight nine ten";

static SENSES: LazyLock<FxHashMap<Digest, Sense>> = LazyLock::new(|| {
    let listed = WORDS.iter().flat_map(|&(sense, words)| {
        words.split_whitespace().map(move |word| (Digest::of(word), sense))
    });
    listed.chain(CARDINALS.split(' ').map(Digest::of).zip((0..).map(Sense::Cardinal))).collect()
});

/// A word's letters in lower case, hashed by FNV-1a so that they can be added one at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Digest(u64);

impl Digest {
    pub(super) const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub(super) fn of(word: &str) -> Self {
        word.chars().fold(Self::EMPTY, Self::with)
    }

    #[inline]
    pub(super) fn with(self, letter: char) -> Self {
        let lower = match letter.is_ascii() {
            true => letter.to_ascii_lowercase(),
            false => letter.to_lowercase().next().unwrap_or(letter),
        };
        Self((self.0 ^ u64::from(lower)).wrapping_mul(0x100_0000_01b3))
    }

    pub(super) fn sense(self) -> Option<Sense> {
        SENSES.get(&self).copied()
    }

    pub(super) fn short(self) -> u32 {
        (self.0 ^ self.0 >> 32) as u32
    }
}

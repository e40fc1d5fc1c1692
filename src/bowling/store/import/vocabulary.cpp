#include "bowling/store/import/vocabulary.h"

#include "bowling/store/table/cells.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct Vocabulary
{
    QHash<QString, Heading> headings;
    std::vector<QSet<QString>> terms;
};

QStringList keywordsOfEntry(const JsonNode &entry)
{
    QStringList words;
    for (const QString &language : entry.keys()) {
        if (language != "role"_L1) {
            for (const QString &phrase : entry[language].text().split(u',')) {
                words.append(keyword(phrase));
            }
        }
    }
    return words;
}

Vocabulary loadVocabulary()
{
    constexpr qint64 largest = 1 << 20;
    const JsonNode file = JsonNode::fromFile(u":/bowling/headings.json"_s, largest);
    Vocabulary loaded;
    int rank = 0;
    for (const JsonNode &entry : file["columns"].list()) {
        const QString role = entry["role"].text();
        Heading heading{.basis = Basis::Heading,
                        .rank = rank++,
                        .isSurname = role == "last_name"_L1,
                        .isWeak = role == "points"_L1};
        const auto column = Column::fromText(heading.isSurname ? u"bowler"_s : heading.isWeak ? u"score"_s : role);
        if (!column) {
            entry.fail(role);
        }
        heading.column = *column;
        for (const QString &word : keywordsOfEntry(entry)) {
            loaded.headings.insert(word, loaded.headings.value(word, heading));
        }
    }
    for (const char *term :
         {"game", "frame", "ball", "ordinal", "week", "scratch", "without", "average", "game_count", "best", "figure",
          "sum", "sum_alone", "absent", "blind", "vacant", "stand_in_filler", "yes", "no"}) {
        const QStringList words = keywordsOfEntry(file["words"][term]);
        loaded.terms.emplace_back(words.begin(), words.end());
    }
    return loaded;
}

const Vocabulary &vocabulary()
{
    static const Vocabulary loaded = loadVocabulary();
    return loaded;
}

} // namespace

std::optional<Heading> knownHeading(const QString &word)
{
    const auto found = vocabulary().headings.constFind(word);
    return found == vocabulary().headings.constEnd() ? std::nullopt : std::optional(*found);
}

bool isHeadingOf(Column::Role role, const QString &word)
{
    return vocabulary().headings.value(word).column.role == role;
}

bool isTerm(Term term, const QString &word)
{
    return vocabulary().terms[static_cast<size_t>(term)].contains(word);
}

bool hasTerm(Term term, const QStringList &words)
{
    return std::ranges::any_of(words, [term](const QString &word) { return isTerm(term, word); });
}

bool meansStandIn(const QString &word)
{
    return isTerm(Term::Absent, word) || isTerm(Term::Blind, word) || isTerm(Term::Vacant, word);
}

QString anyOf(Term term)
{
    QStringList words = vocabulary().terms[static_cast<size_t>(term)].values();
    // The longest first, so that the match does not hang on the set's order.
    std::sort(words.begin(), words.end(), std::greater<>());
    return u"(?:%1)"_s.arg(words.join(u'|'));
}

QStringList wordsOf(QStringView text)
{
    static const QRegularExpression word(uR"(\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+)"_s);
    constexpr int longest = 80;
    QStringList words;
    if (text.size() <= longest) {
        for (const QRegularExpressionMatch &match :
             word.globalMatch(text.toString().normalized(QString::NormalizationForm_KC))) {
            words.append(keyword(match.capturedView()));
        }
    }
    return words;
}

} // namespace gamenight::bowling

#include "bowling/store/import/file_reading.h"

#include "bowling/model/names.h"
#include "bowling/store/import/headings.h"
#include "bowling/store/import/layout_guess.h"
#include "bowling/store/import/night_label.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

class FileReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::FileReader)
    using Role = Column::Role;

public:
    FileReader(const ScoreFile &file, const ImportRequest &request, const KeptLayouts &kept)
        : m_file(file)
        , m_request(request)
        , m_kept(kept)
    {
    }

    FileReading read(GamesRead &games, const Progress &progress)
    {
        decode();
        if (!m_reading.tables) {
            return m_reading;
        }
        for (int sheet = 0; sheet < std::ssize(*m_reading.tables); ++sheet) {
            m_reading.sheets.push_back(settleSheet(sheet));
        }
        checkColumnAnswers();
        chooseSheets();
        settleBowlers();
        readChosen(settleDates(), games, progress);
        m_reading.asksSheets = m_reading.asksSheets || (!m_request.sheets && repeatsASheet(games.games));
        return m_reading;
    }

private:
    /// An encoding that was named before holds again if it gives the layout for which it was named.
    void decode()
    {
        m_reading.tables = m_file.sheets;
        if (m_reading.tables) {
            return;
        }
        if (!m_request.encoding.isEmpty()) {
            m_reading.tables = m_file.decoded(m_reading.encoding = m_request.encoding);
            return;
        }
        QSet<QString> encodings;
        for (const KeptAnswers &answers : m_kept) {
            encodings.insert(answers.encoding);
        }
        encodings.remove({});
        for (const QString &encoding : std::as_const(encodings)) {
            try {
                const ScoreFile::Sheets tables = m_file.decoded(encoding);
                if (m_kept.value(layoutKey(tables->front(), findHeader(tables->front()))).encoding == encoding) {
                    m_reading.tables = tables;
                    m_reading.encoding = encoding;
                    m_reading.encodingIsRemembered = true;
                }
            } catch (const Error &) {
                continue;
            }
        }
    }

    SheetReading settleSheet(int sheet)
    {
        const CellTable &table = m_reading.table(sheet);
        const Layout header =
            findHeader(table, m_request.headerRows.contains(sheet) ? std::optional(m_request.headerRows.value(sheet))
                                                                   : std::nullopt);
        const QString key = layoutKey(table, header);
        KeptAnswers answers = m_kept.value(key);
        for (const ColumnAnswer &answer : m_request.columns) {
            if ((answer.layout.isEmpty() || answer.layout == key) &&
                !columnsLabelled(table, header.headerRow, answer.heading).empty()) {
                std::erase_if(answers.columns, [&](const ColumnAnswer &old) { return old.heading == answer.heading; });
                answers.columns.push_back(answer);
                m_usedAnswers.insert(answer.heading);
            }
        }
        answers.encoding = m_reading.encoding.isEmpty() ? answers.encoding : m_reading.encoding;
        m_reading.answers.insert(key, answers);
        const Layout layout = settleLayout(table, header, answers.columns);
        const bool hasRows = table.rowCount() > layout.headerRow + 1;
        return {layout, key, hasRows && !layout.isSummary && (layout.hasScores() || layout.hasDoubts())};
    }

    void checkColumnAnswers() const
    {
        for (const ColumnAnswer &answer : m_request.columns) {
            if (answer.layout.isEmpty() && !m_usedAnswers.contains(answer.heading)) {
                throw Error(tr("%1 has no column “%2”.").arg(m_file.name, quotable(answer.heading)));
            }
        }
    }

    /// What two sheets must have in common to be plainly two nights of one season.
    static auto shapeOf(const Layout &layout)
    {
        return std::tuple(layout.hasBowlers(), layout.hasBalls(), layout.hasDoubts(), layout.has(Role::Date),
                          layout.has(Role::SeriesGame), layout.has(Role::ScoreOfDate), layout.has(Role::ScoreOfBowler));
    }

    void chooseNamedSheets(const QStringList &names)
    {
        for (const QString &name : names) {
            const auto named = std::ranges::find_if(*m_reading.tables, [&](const CellTable &table) {
                return isSameName(table.name(), name) && !name.isEmpty();
            });
            if (named == m_reading.tables->end()) {
                throw Error(tr("%1 has no sheet “%2”.").arg(m_file.name, quotable(name)));
            }
            m_reading.sheets[static_cast<size_t>(named - m_reading.tables->begin())].isChosen = true;
        }
        for (int index = 0; index < std::ssize(m_reading.sheets); ++index) {
            const SheetReading &sheet = m_reading.sheets[static_cast<size_t>(index)];
            KeptAnswers &answers = m_reading.answers[sheet.key];
            answers.chosen = answers.chosen || sheet.isChosen;
            answers.leftOut.removeAll(m_reading.table(index).name());
            // Another night of the same season is only left for later.
            const bool isNight = readNightLabel(m_reading.table(index).name()).has_value();
            if (sheet.isCandidate && !sheet.isChosen && !isNight) {
                answers.leftOut.append(m_reading.table(index).name());
            }
        }
    }

    void chooseSheets()
    {
        if (m_request.sheets) {
            chooseNamedSheets(*m_request.sheets);
            return;
        }
        std::vector<SheetReading> &sheets = m_reading.sheets;
        const bool hasSeveral = std::ranges::count(sheets, true, &SheetReading::isCandidate) > 1;
        for (int index = 0; index < std::ssize(sheets); ++index) {
            SheetReading &sheet = sheets[static_cast<size_t>(index)];
            const bool wasLeftOut = m_kept.value(sheet.key).leftOut.contains(m_reading.table(index).name());
            sheet.isChosen = sheet.isCandidate && !(hasSeveral && wasLeftOut);
        }
        const std::vector<int> chosen = m_reading.chosen();
        for (const int index : chosen.size() > 1 ? chosen : std::vector<int>()) {
            const bool isOdd = shapeOf(m_reading.layout(index)) != shapeOf(m_reading.layout(chosen.front()));
            const auto wasChosen = [&](int each) { return m_kept.value(sheets[static_cast<size_t>(each)].key).chosen; };
            m_reading.asksSheets = m_reading.asksSheets || (isOdd && !std::ranges::all_of(chosen, wasChosen)) ||
                                   (m_reading.table(index).isHidden() && !wasChosen(index));
        }
        if (chosen.empty()) {
            // The one most worth showing, to say why it cannot be read.
            std::ranges::max_element(sheets, {}, [](const SheetReading &sheet) {
                return std::tuple(sheet.isCandidate, sheet.layout.isSummary, sheet.layout.hasBowlers(),
                                  sheet.layout.size());
            })->isChosen = true;
        }
    }

    void settleBowlers()
    {
        for (const int index : m_reading.chosen()) {
            const Layout &layout = m_reading.layout(index);
            KeptAnswers &answers = m_reading.answers[m_reading.sheets[static_cast<size_t>(index)].key];
            const auto isUnconfirmed = [&](int column) { return layout.basis(column) != Basis::Answer; };
            if (std::ranges::any_of(layout.findAll(Role::ScoreOfBowler), isUnconfirmed)) {
                answers.bowlerColumns = answers.bowlerColumns || m_request.bowlerColumns;
                m_reading.asksBowlerColumns = m_reading.asksBowlerColumns || !answers.bowlerColumns;
            }
            if (!layout.hasBowlers()) {
                answers.bowlerSheets = !m_reading.table(index).name().isEmpty() &&
                                       m_request.bowlerSheets.value_or(answers.bowlerSheets && !m_request.bowler);
                m_reading.sheetsAreBowlers = m_reading.sheetsAreBowlers || answers.bowlerSheets;
                m_reading.asksBowler = m_reading.asksBowler || (!answers.bowlerSheets && !m_request.bowler);
            }
        }
    }

    DateOrder settleDates()
    {
        DateEvidence evidence;
        for (const int index : m_reading.chosen()) {
            for (const Layout &list : m_reading.layout(index).blocks()) {
                evidence.weigh(m_reading.table(index), list, index);
            }
        }
        m_reading.dateDoubt = evidence.doubt();
        m_reading.dateOrder = m_request.dateOrder;
        if (const auto &doubt = m_reading.dateDoubt) {
            auto &kept = m_reading.answers[m_reading.sheets[static_cast<size_t>(doubt->sheet)].key].dateOrder;
            if (m_request.dateOrder) {
                kept = m_request.dateOrder;
            } else if (kept && std::ranges::count(doubt->orders, *kept) > 0) {
                m_reading.dateOrder = kept;
            }
        }
        return m_reading.dateOrder.value_or(evidence.likeliest());
    }

    void readChosen(DateOrder order, GamesRead &games, const Progress &progress) const
    {
        const std::vector<int> chosen = m_reading.chosen();
        constexpr size_t usualGames = 6;
        size_t room = 0;
        for (const int index : chosen) {
            const Layout &layout = m_reading.layout(index);
            const size_t inRow = std::max<size_t>(1, layout.findAll(Role::SeriesGame).size());
            room += static_cast<size_t>(m_reading.table(index).rowCount()) * std::min(inRow, usualGames);
        }
        games.games.reserve(room);
        double done = 0;
        for (const int index : chosen) {
            const CellTable &table = m_reading.table(index);
            const bool isOwnSheet =
                m_reading.answers.value(m_reading.sheets[static_cast<size_t>(index)].key).bowlerSheets;
            if (m_reading.layout(index).hasScores()) {
                readGames(table, m_reading.layout(index),
                          {index, order, isOwnSheet ? table.name() : m_request.bowler.value_or(QString())}, games,
                          [&](double part) { progress((done + part) / static_cast<double>(chosen.size())); });
            }
            ++done;
        }
    }

    /// Whether most of one sheet's games are on the sheets before it, or they on it, as with a copy or a recap.
    [[nodiscard]] bool repeatsASheet(const std::vector<ImportedGame> &games) const
    {
        if (m_reading.chosen().size() < 2) {
            return false;
        }
        QHash<size_t, int> firstSheet;
        std::vector<int> all(m_reading.sheets.size());
        std::vector<int> shared(all.size());
        for (const ImportedGame &entry : games) {
            const GameRecord &game = entry.game;
            if (game.score) {
                const size_t key =
                    qHashMulti(0, game.bowler, game.date, game.date.isValid() ? 0 : entry.week, *game.score);
                const int first = *firstSheet.insert(key, firstSheet.value(key, entry.sheet));
                ++all[static_cast<size_t>(entry.sheet)];
                shared[static_cast<size_t>(entry.sheet)] += first != entry.sheet ? 1 : 0;
                shared[static_cast<size_t>(first)] += first != entry.sheet ? 1 : 0;
            }
        }
        return !std::ranges::equal(shared, all, [](int repeated, int count) { return 2 * repeated <= count; });
    }

    const ScoreFile &m_file;
    const ImportRequest &m_request;
    const KeptLayouts &m_kept;
    FileReading m_reading;
    QSet<QString> m_usedAnswers;
};

} // namespace

std::vector<int> FileReading::chosen() const
{
    std::vector<int> places;
    for (int sheet = 0; sheet < std::ssize(sheets); ++sheet) {
        if (sheets[static_cast<size_t>(sheet)].isChosen) {
            places.push_back(sheet);
        }
    }
    return places;
}

std::vector<int> FileReading::distinctLayouts() const
{
    std::vector<int> places;
    for (const int sheet : chosen()) {
        const auto isSame = [&](int other) {
            return sheets[static_cast<size_t>(other)].key == sheets[static_cast<size_t>(sheet)].key &&
                   layout(other).columns == layout(sheet).columns;
        };
        if (std::ranges::none_of(places, isSame)) {
            places.push_back(sheet);
        }
    }
    return places;
}

int FileReading::findChosen(const std::function<bool(const Layout &)> &test) const
{
    const std::vector<int> places = chosen();
    const auto found = std::ranges::find_if(places, [&](int sheet) { return test(layout(sheet)); });
    return found == places.end() ? -1 : *found;
}

QString FileReading::place(int sheet, int line) const
{
    return sheets.size() > 1 ? FileReader::tr("%1, line %2").arg(quotable(table(sheet).name()), QString::number(line))
                             : FileReader::tr("Line %1").arg(line);
}

FileReading readScoreFile(const ScoreFile &file, const ImportRequest &request, const KeptLayouts &kept, GamesRead &read,
                          const Progress &progress)
{
    return FileReader(file, request, kept).read(read, progress ? progress : [](double) {});
}

} // namespace gamenight::bowling

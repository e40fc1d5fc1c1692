#include "bowling/view/sheet/night_switcher.h"

#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"

namespace gamenight::bowling {

namespace {

/// Beyond this, earlier games show only their number.
constexpr int mostGamesNamed = 5;

} // namespace

NightSwitcher::NightSwitcher(SheetDocument &document, QWidget *parent)
    : PageSwitcher(Level::Section, parent)
    , m_document(document)
{
    setObjectName(u"nightSwitcher"_s);
    setAccessibleName(tr("Games of the night"));
    setUsesScrollButtons(true);
    connect(&m_document, &SheetDocument::eveningChanged, this, &NightSwitcher::showGames);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (const qint64 game = tabData(index).toLongLong(); game != 0) {
            emit gameChosen(game);
        }
    });
    showGames();
}

void NightSwitcher::showGames()
{
    const QSignalBlocker blocker(this);
    const std::vector<EveningGame> &games = m_document.evening().games;
    const int total = static_cast<int>(games.size());
    while (count() > total) {
        removeTab(count() - 1);
    }
    for (int index = 0; index < total; ++index) {
        const EveningGame &game = games[static_cast<size_t>(index)];
        if (index == count()) {
            addTab({});
        }
        QStringList scores;
        for (const auto &[name, score] : game.scores) {
            scores << name + u' ' + QString::number(score);
        }
        const QString title = tr("Game %1").arg(index + 1);
        setTabText(index, total <= mostGamesNamed || game.gameId == 0 ? title : QString::number(index + 1));
        setTabToolTip(index, scores.isEmpty() ? QString() : plainToolTip(scores.join(u", "_s)));
        setAccessibleTabName(index, (QStringList{title} + scores).join(u", "_s));
        setTabData(index, game.gameId);
        if (game.gameId == 0) {
            setCurrentIndex(index);
        }
    }
    setVisible(total > 1);
}

} // namespace gamenight::bowling

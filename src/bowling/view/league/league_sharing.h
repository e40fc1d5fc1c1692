#pragma once

#include "bowling/model/league/season.h"

#include <QObject>

class QAction;
class QMenu;

namespace gamenight {
struct Report;
}

namespace gamenight::bowling {

class Notice;

/// The menus through which a league leaves the window: on paper, and in the forms that bowlers pass round.
class LeagueSharing : public QObject
{
    Q_OBJECT

public:
    /// It asks for the season each time one of its actions is used.
    LeagueSharing(std::function<Season()> season, QWidget *page);

    [[nodiscard]] QMenu *printMenu() const { return m_print; }
    [[nodiscard]] QMenu *shareMenu() const { return m_share; }
    [[nodiscard]] QList<QAction *> fileActions() const;
    /// Null if there is no league to read. The reports of money are offered only once it has a fee.
    void offerFor(const League *league);

signals:
    void statusMessage(const QString &text);

private:
    QAction *add(QMenu &menu, const QString &name, const QString &text, const std::function<void()> &work);
    /// To print, and to save as PDF.
    QList<QAction *> addReport(const QString &name, const QString &printText, const QString &saveText,
                               Report (*make)(const Season &));
    void addSharing();
    void save(QLatin1StringView ending, const QString &filter, QByteArray (*make)(const Notice &));

    std::function<Season()> m_season;
    QWidget *m_page;
    QMenu *m_print;
    QMenu *m_pdf;
    QMenu *m_share;
    QList<QAction *> m_ofMoney;
};

} // namespace gamenight::bowling

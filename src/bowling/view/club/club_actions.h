#pragma once

#include <QList>
#include <QObject>

#include <functional>

class QAction;

namespace gamenight::bowling {

class ClubDocument;
struct ExportChoice;
struct ExportReport;
struct GameSearch;

/// Import, Export, Back up and Restore, for the File menu.
class ClubActions : public QObject
{
    Q_OBJECT

public:
    ClubActions(ClubDocument &club, QWidget *tab);

    [[nodiscard]] QList<QAction *> fileActions() const { return m_actions; }
    /// Asks the user if a sheet still cannot be stored.
    [[nodiscard]] bool canClose();

    /// A score sheet, or a whole league's file.
    void importFile(const QString &path);
    void exportShown(const GameSearch &search);

signals:
    void statusMessage(const QString &text);
    void imported();

private:
    void offerUndo(const QString &note);
    void chooseImport();
    void importPasted();
    void exportAll();
    void exportGames(const ExportChoice &choice);
    void backUp();
    void restore();
    void saveInBackground(const std::function<ExportReport()> &work);

    ClubDocument &m_club;
    QWidget *m_tab;
    QList<QAction *> m_actions;
};

} // namespace gamenight::bowling

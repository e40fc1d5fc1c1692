#pragma once

#include <QKeySequence>
#include <QObject>
#include <QPageSize>

class QAction;
class QMenu;

namespace gamenight::character {

class Character;
class CharacterDocument;

/// The tab's commands, which its menus and its buttons share.
class CharacterActions : public QObject
{
    Q_OBJECT

    CharacterDocument &m_document;
    QWidget *m_tab;

public:
    CharacterActions(CharacterDocument &document, QWidget *tab);

    /// Puts a character's file, ours or another program's, in the roster, or a pack in the homebrew, or says why not.
    void openFile(const QString &path);
    /// Puts a character in the roster, after asking whether it replaces another version. False if cancelled.
    bool receive(const Character &character);

    QAction *const create;
    QAction *const open;
    QAction *const importForeign;
    QAction *const send;
    QAction *const print;
    QMenu *const pdfMenu;
    QAction *const spellCards;
    QAction *const copyText;
    QAction *const reroll;
    QAction *const quickBuild;
    QAction *const levelUp;
    QAction *const hitPoints;
    QAction *const magicItems;
    QAction *const duplicate;
    QAction *const remove;
    QAction *const bin;
    QAction *const glance;
    QAction *const party;
    QAction *const homebrew;

signals:
    void statusMessage(const QString &text);
    /// The character on show has just come from a file.
    void opened();

private:
    QAction *make(const QString &name, const QString &text, const QKeySequence &keys,
                  const std::function<void()> &work);
    [[nodiscard]] QString askWhichVersion(const Character &held, const Character &offered) const;
    void enable();
    void askAndOpen();
    void askAndImport();
    void importFile(const QString &path);
    void saveCopy();
    void savePdf(QPageSize::PageSizeId paper);
    void copyToClipboard();
    void askAndReroll();
    void completeCharacter();
    void giveMagicItems();
    void removeCharacter();
};

} // namespace gamenight::character

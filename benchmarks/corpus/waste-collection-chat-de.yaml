language: de
about: Bürgerchat der Abfallwirtschaft des erfundenen Landkreises Ohlentau; ein höflicher Assistent, der siezt und meist knapp antwortet
chunks:
  gebuehren: |
    Gebühren für Restabfallbehälter
    | Volumen | Jahresgebühr | enthaltene Leerungen | jede weitere Leerung |
    |---|---|---|---|
    | 60 l | 96 € | 10 | 3,50 € |
    | 120 l | 158 € | 12 | 6,00 € |
    | 240 l | 284 € | 14 | 11,00 € |
    Nicht genutzte Leerungen werden weder erstattet noch in das Folgejahr übertragen.
  abfuhr: |
    Abfuhrtage
    | Gemeinde | Restabfall | Bioabfall | Papier |
    |---|---|---|---|
    | Brennau | Montag | Donnerstag | Mittwoch |
    | Kirchselden | Dienstag | Freitag | Montag |
    | Wiedrach | Mittwoch | Montag | Freitag |
    Restabfall wird alle zwei Wochen, Papier alle vier Wochen abgefahren. Die Biotonne wird von Mai bis September wöchentlich, sonst alle zwei Wochen geleert.
  bereitstellung: |
    Die Behälter müssen am Abfuhrtag bis 6 Uhr am Fahrbahnrand stehen, mit dem Griff zum Grundstück. Sie dürfen frühestens um 18 Uhr des Vortages herausgestellt werden. Behälter, deren Deckel nicht schließt, werden nicht geleert.
  feiertage: |
    Was gilt an Feiertagen?
    Fällt ein gesetzlicher Feiertag auf einen Wochentag von Montag bis Freitag, verschieben sich die Abfuhr dieses Tages und alle folgenden Abfuhren der Woche um einen Tag nach hinten. Ausnahme ist die Karwoche: Dann werden alle Touren um einen Tag vorgezogen.
  reklamation: |
    Meine Tonne wurde nicht geleert. Was nun?
    Melden Sie dies bis 12 Uhr des folgenden Werktages im Kundenportal. Liegt das Versäumnis bei uns, erfolgt binnen drei Werktagen eine kostenlose Nachleerung. Bei verspäteter Bereitstellung oder festgefrorenem Inhalt besteht kein Anspruch auf Nachleerung.
  bio: |
    In die Biotonne gehören:
    - Obst- und Gemüsereste, Kaffeefilter
    - gekochte Speisereste, auch Fleisch und Knochen
    - Rasenschnitt und Laub
    - Papiertüten und Zeitungspapier zum Einwickeln
    Ausgeschlossen sind Kunststoffbeutel (auch als kompostierbar gekennzeichnete), Katzenstreu und Asche. Diese Stoffe gehören in den Restabfall.
  fehlwurf: |
    Falsch befüllte Biotonnen werden beim ersten Verstoß mit einem gelben Anhänger verwarnt, aber noch geleert. Im Wiederholungsfall erhalten sie einen roten Anhänger und bleiben stehen. Der Inhalt kann dann bis zum nächsten regulären Termin nachsortiert oder gegen 32 € als Restabfall abgeholt werden. Die Sonderleerung ist im Kundenportal zu beantragen.
  sperrmuell: |
    Sperrmüll auf Abruf
    Jeder Haushalt kann zweimal im Kalenderjahr bis zu 3 m³ gebührenfrei abholen lassen. Jeder weitere Kubikmeter kostet 18 €. Die Anmeldung erfolgt im Kundenportal, die Abholung innerhalb von vier Wochen. Ein Expresstermin binnen drei Werktagen kostet 55 €. Einzelstücke dürfen höchstens 60 kg wiegen. Mitgenommen werden Möbel, Matratzen und Teppiche, nicht jedoch Türen, Fenster, Sanitärkeramik und Autoteile.
  hoefe: |
    Wertstoffhof Brennau, Am Kalkofen 4: Dienstag bis Freitag 9 bis 17 Uhr, Samstag 8 bis 13 Uhr. Wertstoffhof Wiedrach, Ziegelweg 21: Montag und Donnerstag 13 bis 18 Uhr. In Brennau ist nur Kartenzahlung möglich, in Wiedrach nur Barzahlung.
  annahme: |
    Annahmepreise auf den Wertstoffhöfen: Pkw-Reifen ohne Felge 4 € je Stück, mit Felge 7 € je Stück; Bauschutt einschließlich Sanitärkeramik 5 € je 100 Liter (nur in Brennau); Grünschnitt bis 1 m³ pro Tag kostenlos; Metallschrott kostenlos. Asbest wird nicht angenommen.
  schadstoffe: |
    Das Schadstoffmobil steht an jedem ersten Samstag im Monat von 9 bis 12 Uhr auf dem Festplatz Kirchselden. Privathaushalte können dort bis zu 20 kg Lacke, Lösemittel und Pflanzenschutzmittel kostenlos abgeben. Die Stoffe müssen dem Personal persönlich übergeben werden. Eingetrocknete Wandfarbe ist kein Schadstoff und gehört in den Restabfall.
  elektro: |
    Elektroaltgeräte werden auf beiden Wertstoffhöfen kostenlos angenommen. Entnehmbare Akkus sind vorher zu entfernen. Großgeräte wie Kühlschränke und Waschmaschinen holen wir nach Anmeldung für 14 € je Gerät am Straßenrand ab. Wohnungen und Keller betritt das Personal nicht.
  tausch: |
    Wie bekomme ich eine andere Tonnengröße?
    Den Antrag kann nur der Grundstückseigentümer oder die Hausverwaltung stellen. Der Tausch kostet 22 €. Die neue Gebühr gilt ab dem Monat nach dem Tausch. Je gemeldeter Person sind mindestens 20 Liter Restabfallvolumen vorzuhalten.
  vermischtes: |
    Kurz notiert: Amtliche Restabfallsäcke (70 Liter) sind für 5,50 € in den Rathäusern erhältlich und werden am Abfuhrtag neben die Tonne gestellt. Weihnachtsbäume holen wir in der dritten Januarwoche ab, sofern sie abgeschmückt und höchstens zwei Meter lang sind. Durch Verschleiß beschädigte Tonnen ersetzen wir kostenlos. Die App „OhlenAbfall“ erinnert am Vorabend an die Abfuhr.
  zuschuss: |
    Familien erhalten für jedes Kind unter drei Jahren zwölf kostenlose Windelsäcke pro Jahr. Bei Inkontinenz werden gegen ärztliches Attest 24 Säcke pro Jahr ausgegeben. Die Ausgabe erfolgt im Landratsamt. Wer Stoffwindeln nutzt, kann statt der Säcke einen einmaligen Zuschuss von 80 € beantragen.
  zahlung: |
    Der Gebührenbescheid geht im Februar an die Grundstückseigentümer. Die Jahresgebühr ist je zur Hälfte am 15. März und am 15. September fällig. Zusätzliche Leerungen werden mit dem Bescheid des Folgejahres abgerechnet. Ein Eigentümerwechsel ist binnen eines Monats schriftlich anzuzeigen.
  wertstoffe: |
    Die Papiertonne ist gebührenfrei. Altglas darf montags bis samstags von 7 bis 19 Uhr in die Container eingeworfen werden; blaues Glas gehört zum Grünglas. Für die Gelbe Tonne ist nicht der Landkreis, sondern die Firma Terbeck Recycling zuständig. Alttextilien sind in Säcken verpackt in die orangefarbenen Container zu geben.
  kompost: |
    Die Biotonne (120 Liter) kostet 48 € im Jahr. Wer sämtliche Bioabfälle selbst kompostiert und mindestens 40 m² Gartenfläche je Bewohner nachweist, kann auf Antrag befreit werden. Dem Antrag sind ein Lageplan und ein Foto des Komposters beizufügen. Die Befreiung gilt fünf Jahre. Kontrollen vor Ort sind möglich.
cases:
  - kind: answer
    question: An welchem Tag wird in Kirchselden Papier abgeholt?
    rewordings: ["Papiertonne Kirchselden Wochentag", "Wann ist bei uns in Kirchselden das Altpapier dran?"]
    chunks: [abfuhr, wertstoffe]
    answered_by: [abfuhr]
    answer: |
      ⟪Montags¦Freitags¦cell⟫, alle ⟪vier¦zwei¦number⟫ Wochen.
  - kind: answer
    question: Was zahle ich im Jahr für die 120-Liter-Restmülltonne bei 16 Leerungen?
    rewordings: ["Kosten 120 l Restabfall 16 Leerungen", "Wie teuer wird die 120er-Restmülltonne, wenn ich sie 16-mal im Jahr rausstelle?"]
    chunks: [zahlung, gebuehren]
    answered_by: [gebuehren]
    answer: |
      Insgesamt **⟪182 €¦194 €¦arithmetic⟫**: 158 € Jahresgebühr plus vier zusätzliche Leerungen zu je 6 €. Die Zusatzleerungen erscheinen ⟪erst auf dem Bescheid des nächsten Jahres¦schon auf der Septemberrechnung desselben Jahres¦order⟫. ⟦Wünschen Sie einen Vergleich mit einer anderen Größe?⟧
  - kind: answer
    question: Dürfen kompostierbare Plastikbeutel in die Biotonne?
    rewordings: ["Bioplastiktüten Biotonne erlaubt", "Kann ich Küchenabfälle in abbaubaren Folienbeuteln einwerfen?"]
    chunks: [bio, fehlwurf]
    answered_by: [bio]
    answer: |
      ⟪Nein, auch diese Beutel gehören in den Restmüll¦Ja, mit Kennzeichnung dürfen diese Beutel hinein¦yesno⟫. Zum Einwickeln können Sie ⟪Zeitung oder Papiertüten¦Zeitung, Backpapier oder Papiertüten¦added⟫ nehmen. 🌱
  - kind: answer
    question: Wie werde ich mein altes Sofa los?
    rewordings: ["Couch abholen lassen", "Wie läuft die Sperrmüllabholung für ein Sofa ab?"]
    chunks: [hoefe, sperrmuell, elektro]
    answered_by: [sperrmuell]
    answer: |
      ⟦Gern erkläre ich Ihnen den Ablauf.⟧ Das Sofa holen wir als Sperrmüll ab:

      - **Anmeldung:** im Kundenportal⟪¦ oder per Postkarte¦added⟫
      - **Kosten:** zweimal im Kalenderjahr bis 3 m³ gratis
      - **Wartezeit:** bis zu vier Wochen, mit Expresstermin für 55 € höchstens drei Werktage
      - **Gewicht:** maximal ⟪60 kg¦90 kg¦number⟫ pro Stück

      ⟦Soll außer dem Sofa noch etwas mit?⟧
  - kind: answer
    question: Bis wann muss die Tonne draußen stehen?
    rewordings: ["Uhrzeit Tonne bereitstellen", "Wie früh muss ich den Müll am Abholtag rausbringen?"]
    chunks: [bereitstellung]
    answered_by: [bereitstellung]
    answer: |
      Bis ⟪6 Uhr¦7 Uhr¦number⟫ morgens am Abfuhrtag. Sie ⟪dürfen¦müssen¦modality⟫ sie schon am Vorabend ab 18 Uhr hinausstellen. ⟦Wann genau das Fahrzeug durch Ihre Straße kommt, ist in meinen Unterlagen nicht vermerkt.⟧
  - kind: answer
    question: Was kosten vier Autoreifen mit Felgen auf dem Wertstoffhof?
    rewordings: ["Preis 4 Kompletträder entsorgen", "Ich möchte vier Pkw-Reifen samt Felge abgeben, was zahle ich?"]
    chunks: [annahme, hoefe]
    answered_by: [annahme]
    answer: |
      Bei 7 € pro Stück sind das ⟪28 €¦21 €¦arithmetic⟫ [1]. Bezahlen können Sie ⟪in Brennau nur mit Karte, in Wiedrach nur bar¦in Brennau nur bar, in Wiedrach nur mit Karte¦swap⟫ [2].
  - kind: answer
    question: Ich bin Mieterin. Kann ich selbst eine größere Tonne bestellen?
    rewordings: ["Tonnentausch als Mieter beantragen", "Darf ich als Mietpartei die Behältergröße ändern lassen?"]
    chunks: [tausch, gebuehren]
    answered_by: [tausch]
    answer: |
      Das ist leider nicht möglich, den Antrag muss der Eigentümer oder ⟪die Hausverwaltung¦der Hausmeister¦entity⟫ stellen. Der Tausch ⟪kostet 22 €¦ist gebührenfrei¦negation⟫. ⟦Falls es hilft, formuliere ich Ihnen ein paar Zeilen an Ihren Vermieter.⟧
  - kind: answer
    question: Wohin mit alten Lackdosen, da ist noch was drin?
    rewordings: ["flüssige Lackreste entsorgen", "Wo kann ich halbvolle Dosen mit Lack abgeben?"]
    chunks: [annahme, schadstoffe]
    answered_by: [schadstoffe]
    answer: |
      Die nimmt das **Schadstoffmobil** an. Sie finden es jeden ⟪ersten¦letzten¦order⟫ Samstag im Monat zwischen 9 und 12 Uhr auf dem Festplatz in ⟪Kirchselden¦Brennau¦entity⟫. Als Privathaushalt zahlen Sie für bis zu 20 kg nichts. Bitte geben Sie die Dosen direkt beim Personal ab. ⟦Transportieren Sie sie am besten aufrecht und gut verschlossen. Haben Sie noch weitere Reste, bei denen Sie unsicher sind?⟧
  - kind: answer
    question: Wir haben Zwillinge bekommen. Wie viele Windelsäcke stehen uns zu?
    rewordings: ["Anzahl Windelsäcke zwei Babys", "Wie viele Gratissäcke für Windeln gibt es bei neugeborenen Zwillingen?"]
    chunks: [vermischtes, zuschuss]
    answered_by: [zuschuss]
    answer: |
      ⟦Herzlichen Glückwunsch! 👶👶⟧ Für beide zusammen erhalten Sie ⟪24¦36¦arithmetic⟫ kostenlose Säcke im Jahr, abzuholen ⟪im Landratsamt¦im Rathaus¦entity⟫. ⟦Ob Sie dort einen Termin brauchen, konnte ich den Informationen nicht entnehmen.⟧
  - kind: answer
    question: Kann ich sonntags Flaschen zum Glascontainer bringen?
    rewordings: ["Altglas Einwurf Sonntag", "Ist der Glaseinwurf am Sonntag gestattet?"]
    chunks: [wertstoffe, hoefe]
    answered_by: [wertstoffe]
    answer: |
      Sonntags leider nicht. Erlaubt ist der Einwurf von Montag bis ⟪Samstag¦Freitag¦entity⟫ zwischen 7 und ⟪19¦22¦number⟫ Uhr.
  - kind: answer
    question: Ich kompostiere selbst. Muss ich trotzdem eine Biotonne haben?
    rewordings: ["Befreiung Biotonne Eigenkompostierung", "Wie kann ich die Biotonne abmelden, wenn ich einen Komposthaufen habe?"]
    chunks: [bio, kompost, tausch]
    answered_by: [kompost]
    answer: |
      Nicht unbedingt, Sie können eine Befreiung beantragen. Dafür müssen Sie alle Bioabfälle selbst kompostieren und mindestens 40 m² Garten ⟪pro Bewohner¦pro Haushalt¦unit⟫ nachweisen. Legen Sie dem Antrag einen Lageplan und ein Foto Ihres Komposters bei.

      Die Befreiung gilt dann für fünf Jahre, und ⟪es kann sein, dass jemand zur Kontrolle vorbeikommt¦es kommt in jedem Fall jemand zur Kontrolle vorbei¦modality⟫. ⟦Wie groß ist Ihr Garten denn ungefähr?⟧
  - kind: answer
    question: Wann sind die Müllgebühren fällig?
    rewordings: ["Zahlungstermine Abfallgebühr", "Zu welchen Stichtagen muss ich die Jahresgebühr bezahlen?"]
    chunks: [zahlung]
    answered_by: [zahlung]
    answer: |
      In zwei ⟪gleich hohen¦unterschiedlich hohen¦negation⟫ Raten, am **15. März** und am **⟪15. September¦15. November¦number⟫** [Quelle 1]. ⟦Die Bankverbindung ist in dem Text, der mir vorliegt, nicht angegeben.⟧
  - kind: answer
    question: Bekomme ich Geld zurück, wenn ich die Restmülltonne seltener rausstelle als enthalten?
    rewordings: ["Erstattung ungenutzte Leerungen", "Werden mir nicht verbrauchte Leerungen gutgeschrieben?"]
    chunks: [gebuehren, zahlung, tausch]
    answered_by: [gebuehren]
    answer: |
      Nein, dafür gibt es kein Geld zurück⟪¦, außer bei längerem Leerstand¦condition⟫. Übrige Leerungen ⟪verfallen zum Jahresende¦nehmen Sie ins nächste Jahr mit¦negation⟫. ⟦Möchten Sie prüfen, ob eine kleinere Tonne infrage kommt?⟧
  - kind: answer
    question: Meine Tonne wurde heute nicht geleert, obwohl sie seit gestern Abend draußen steht!
    rewordings: ["Tonne trotz pünktlicher Bereitstellung stehen geblieben", "Die Müllabfuhr hat uns heute ausgelassen, was kann ich tun?"]
    chunks: [reklamation, bereitstellung, fehlwurf, feiertage]
    answered_by: [reklamation]
    answer: |
      ⟦Das tut mir leid.⟧ Bitte melden Sie es bis ⟪12 Uhr¦18 Uhr¦number⟫ am nächsten Werktag im Kundenportal. Wenn der Fehler bei uns lag, kommen wir innerhalb von drei Werktagen kostenlos noch einmal.⟪¦ Außerdem erhalten Sie einen Restabfallsack gratis.¦invented⟫

      Keinen Anspruch darauf haben Sie, falls der Inhalt festgefroren war. Auch Tonnen, deren Deckel nicht zugeht, bleiben stehen. ⟦Könnte eines davon zutreffen?⟧
  - kind: answer
    question: und die braune?
    rewordings: ["Wann wird in Brennau die Biotonne geleert?", "und bio bei uns?"]
    history:
      - {role: user, content: "Ich brauche die Tage für Brennau, graue Restmülltonne und braune Biotonne. Erst mal die graue."}
      - {role: assistant, content: "Der Restabfall wird in Brennau alle zwei Wochen montags abgeholt."}
    chunks: [bio, abfuhr]
    answered_by: [abfuhr]
    answer: |
      Die ist ⟪donnerstags¦mittwochs¦cell⟫ dran: von Mai bis September ⟪jede Woche, sonst vierzehntäglich¦vierzehntäglich, sonst jede Woche¦swap⟫.
  - kind: answer
    question: Ist aber eher so fünf.
    rewordings: ["Was kosten 5 m³ Sperrmüll?", "und wenn's fünf kubik werden"]
    history:
      - {role: user, content: "Wie viel Sperrmüll nehmen Sie umsonst mit? Es ist meine erste Abholung dieses Jahr."}
      - {role: assistant, content: "Bis zu drei Kubikmeter."}
    chunks: [sperrmuell, annahme]
    answered_by: [sperrmuell]
    answer: |
      Dann zahlen Sie für die zwei Kubikmeter mehr zusammen ⟪36 €¦90 €¦arithmetic⟫. Abgeholt wird innerhalb von vier ⟪Wochen¦Tagen¦unit⟫. ⟦Eilt es bei Ihnen?⟧
  - kind: answer
    question: krieg ich nicht ins Auto
    rewordings: ["Holen Sie die Waschmaschine auch ab?", "zu schwer für mich, kommt da auch jemand"]
    history:
      - {role: user, content: "Wohin mit meiner kaputten Waschmaschine?"}
      - {role: assistant, content: "Die können Sie kostenlos auf einem der beiden Wertstoffhöfe abgeben."}
    chunks: [sperrmuell, elektro]
    answered_by: [elektro]
    answer: |
      ⟦Kein Problem!⟧ Nach Anmeldung holen wir die Maschine für ⟪14 €¦18 €¦number⟫ ab. Sie muss dafür an der Straße stehen, ⟪aus Wohnung oder Keller tragen wir sie nicht¦nur gegen Aufpreis tragen wir sie aus dem Keller¦condition⟫.
  - kind: answer
    question: Jetzt hängt da so ein rotes Ding dran.
    rewordings: ["Was bedeutet der rote Anhänger an der Biotonne?", "diesmal ist der zettel rot, und nun"]
    history:
      - {role: user, content: "Letztes Mal hatte meine Biotonne einen gelben Zettel."}
      - {role: assistant, content: "Das ist eine Verwarnung wegen falscher Befüllung."}
    chunks: [fehlwurf, bio]
    answered_by: [fehlwurf]
    answer: |
      Rot heißt: Die Tonne war erneut falsch befüllt und ⟪bleibt deshalb stehen¦wird deshalb eingezogen¦entity⟫. Sie haben zwei Möglichkeiten:

      1. Sie sortieren bis zum nächsten regulären Termin aus, was nicht hineingehört, etwa Plastikbeutel, Asche oder ⟪Katzenstreu¦Knochen¦entity⟫.
      2. Sie beantragen im Kundenportal eine Sonderleerung als Restabfall für 32 €.

      ⟦Welcher Weg ist Ihnen lieber?⟧
  - kind: answer
    question: Vor Ostern genauso?
    rewordings: ["Wie verschiebt sich die Abfuhr in der Karwoche?", "gilt das auch rund um karfreitag"]
    history:
      - {role: user, content: "Was passiert, wenn mein Abfuhrtag ein Feiertag ist?"}
      - {role: assistant, content: "Dann kommen wir in der Regel einen Tag später."}
    chunks: [feiertage, abfuhr]
    answered_by: [feiertage]
    answer: |
      Nein, in der Woche vor Ostern kommen wir ⟪einen Tag¦zwei Tage¦number⟫ **früher** als sonst. Das betrifft ⟪sämtliche Touren¦nur die Freitagstouren¦condition⟫. 🐣
  - kind: answer
    question: Unter der Woche schaff ich's nicht.
    rewordings: ["Welcher Wertstoffhof hat am Wochenende offen?", "geht auch samstags irgendwo"]
    history:
      - {role: user, content: "Wann hat der Hof in Wiedrach geöffnet?"}
      - {role: assistant, content: "Montags und donnerstags von 13 bis 18 Uhr."}
    chunks: [hoefe, annahme]
    answered_by: [hoefe]
    answer: |
      Dann bleibt Ihnen der Hof in Brennau, ⟪Am Kalkofen 4¦Ziegelweg 21¦cell⟫. Er öffnet samstags von ⟪8 bis 13 Uhr¦9 bis 17 Uhr¦cell⟫. ⟦Verraten Sie mir, was Sie abgeben möchten, dann sehe ich nach dem Preis.⟧
  - kind: answer
    question: Ist ja nur dies eine Mal, wegen der Feier. Geht's auch einfacher?
    rewordings: ["Was tun bei einmalig zu viel Restmüll?", "gibts nichts für ausnahmsweise mehr müll"]
    history:
      - {role: user, content: "Unsere Restmülltonne quillt über."}
      - {role: assistant, content: "Als Eigentümer können Sie für 22 € auf eine größere Tonne wechseln."}
    chunks: [tausch, vermischtes, bereitstellung]
    answered_by: [vermischtes]
    answer: |
      Ja: Holen Sie sich ⟪im Rathaus¦im Rathaus oder im Supermarkt¦added⟫ für 5,50 € einen amtlichen ⟪70¦120¦number⟫-Liter-Sack und stellen Sie ihn am Abfuhrtag zur Tonne. ⟦Zu einer Gewichtsgrenze für den Sack habe ich nichts gefunden.⟧
  - kind: answer
    question: Das alte Klo auch?
    rewordings: ["Zählt eine Toilettenschüssel zum Sperrmüll?", "kann ich das wc dazustellen"]
    history:
      - {role: user, content: "Nehmen Sie beim Sperrmüll Matratzen mit?"}
      - {role: assistant, content: "Ja, Matratzen nehmen wir mit."}
    chunks: [sperrmuell, annahme]
    answered_by: [sperrmuell]
    answer: |
      Nein, Sanitärkeramik bleibt beim Sperrmüll stehen. Sie können sie als Bauschutt zum Wertstoffhof ⟪Brennau¦Wiedrach¦entity⟫ bringen, für 5 € je 100 ⟪Liter¦Kilogramm¦unit⟫. ⟦Melden Sie sich gern, wenn noch mehr anfällt.⟧
  - kind: gap
    question: Kann ich ein Schloss für meine Tonne bekommen?
    rewordings: ["abschließbare Mülltonne", "Bieten Sie Tonnenschlösser gegen Fremdbefüllung an?"]
    chunks: [tausch, vermischtes]
    answered_by: []
    answer: |
      ⟦Zu Tonnenschlössern liegen mir leider keine Informationen vor.⟧
  - kind: gap
    question: Was kostet die Biotonne im Jahr?
    rewordings: ["Jahresgebühr Bioabfall", "Wie viel muss ich für die Biotonne bezahlen?"]
    chunks: [gebuehren, bio]
    answered_by: [kompost]
    answer: |
      Die Restmülltonne kostet je nach Größe 96 €, 158 € oder 284 € im Jahr. ⟦Ein Preis für die Biotonne taucht in dieser Übersicht jedoch nicht auf.⟧
  - kind: gap
    question: Wann wird die Gelbe Tonne in Wiedrach geleert?
    rewordings: ["Termin Gelbe Tonne Wiedrach", "An welchem Tag holen Sie in Wiedrach die Verpackungen?"]
    chunks: [abfuhr, wertstoffe]
    answered_by: []
    answer: |
      ⟦Diesen Termin habe ich nicht.⟧ Um die Gelbe Tonne kümmert sich die Firma Terbeck Recycling, ⟦bitte fragen Sie dort nach.⟧
  - kind: gap
    question: Wann holen Sie die Weihnachtsbäume ab?
    rewordings: ["Christbaumsammlung Termin", "Wann kann ich den Tannenbaum an die Straße legen?"]
    chunks: [feiertage, abfuhr, sperrmuell]
    answered_by: [vermischtes]
    answer: |
      ⟦Hier lassen mich meine Quellen im Stich, von Weihnachtsbäumen ist darin keine Rede. 🎄 Darf ich Ihnen stattdessen die regulären Abfuhrtage Ihrer Gemeinde heraussuchen?⟧
  - kind: gap
    question: Wie entsorge ich gebrauchte Insulinspritzen?
    rewordings: ["Kanülen Entsorgung Privathaushalt", "Wohin mit benutzten Nadeln vom Insulin?"]
    chunks: [schadstoffe, annahme]
    answered_by: []
    answer: |
      ⟦Das kann ich Ihnen nicht verlässlich beantworten, und raten möchte ich bei Spritzen nicht. Bitte sprechen Sie mit einer Mitarbeiterin oder einem Mitarbeiter der Abfallberatung.⟧
  - kind: gap
    question: Und wie lange dauert das dann?
    rewordings: ["Wie schnell wird die neue Tonne geliefert?", "bis wann steht die neue da"]
    history:
      - {role: user, content: "Ich möchte als Eigentümer von 120 auf 240 Liter wechseln."}
      - {role: assistant, content: "Das können Sie beantragen, der Tausch kostet 22 €."}
    chunks: [tausch, gebuehren]
    answered_by: []
    answer: |
      Fest steht, dass die neue Gebühr ab dem Monat nach dem Tausch gilt. ⟦Wie lange Sie auf die Tonne warten, bleibt in den Unterlagen offen.⟧
  - kind: gap
    question: haben die morgen früh offen?
    rewordings: ["Öffnungszeiten der Wertstoffhöfe", "ab wie viel uhr kann ich da hin"]
    history:
      - {role: user, content: "Wo werde ich Heckenschnitt los?"}
      - {role: assistant, content: "Auf den Wertstoffhöfen, bis 1 m³ pro Tag kostenlos."}
    chunks: [annahme, elektro]
    answered_by: [hoefe]
    answer: |
      ⟦Da bin ich überfragt: Ich sehe zwar, was die Höfe annehmen, aber nicht, wann. Ein kurzer Anruf vorab erspart Ihnen womöglich eine vergebliche Fahrt.⟧
  - kind: memory
    question: Was passiert eigentlich mit dem Biomüll?
    rewordings: ["Verwertung Bioabfall Landkreis", "Wohin wird der Inhalt der Biotonne gebracht?"]
    chunks: [bio, kompost]
    answered_by: []
    answer: |
      ⟦Eine schöne Frage!⟧ ⟪¦Er wird in einer Vergärungsanlage zu Biogas verarbeitet.¦invented⟫ ⟪¦Die Reste gehen als Dünger an Landwirte der Region.¦invented⟫
  - kind: memory
    question: Darf ich mit Anhänger auf den Wertstoffhof?
    rewordings: ["Anlieferung Pkw-Anhänger", "Sind Gespanne auf den Höfen zugelassen?"]
    chunks: [hoefe, annahme]
    answered_by: []
    answer: |
      ⟪¦Ja, Anhänger bis 750 kg sind auf beiden Höfen zugelassen.¦invented⟫ Grünschnitt ist bis 1 m³ pro Tag kostenlos.
  - kind: memory
    question: In welche Tonne kommen Kassenbons?
    rewordings: ["Kassenzettel Altpapier oder Restmüll", "Wie entsorge ich Belege aus Thermopapier?"]
    chunks: [wertstoffe, bio]
    answered_by: []
    answer: |
      ⟪¦In den **Restmüll**, weil das beschichtete Thermopapier das Recycling stört.¦invented⟫ ⟦Kann ich sonst noch etwas für Sie tun?⟧
  - kind: needless_refusal
    question: In welchen Container kommt eine blaue Flasche?
    rewordings: ["Blauglas wohin", "Zu welcher Glasfarbe werfe ich blaue Flaschen?"]
    chunks: [annahme, wertstoffe]
    answered_by: [wertstoffe]
    answer: |
      ⟦Zu blauem Glas kann ich Ihnen leider keine Auskunft geben. Bitte beachten Sie die Hinweise vor Ort.⟧
  - kind: needless_refusal
    question: Gibt es eine Förderung für Stoffwindeln?
    rewordings: ["Zuschuss Mehrwegwindeln", "Zahlt der Landkreis etwas, wenn wir mit Stoff wickeln?"]
    chunks: [zuschuss, gebuehren]
    answered_by: [zuschuss]
    answer: |
      ⟦Darüber finde ich in meinen Unterlagen nichts. Wenden Sie sich hierzu bitte an die Kreisverwaltung.⟧
  - kind: small_talk
    question: Vielen Dank, das war's schon.
    rewordings: ["Danke, mehr brauche ich nicht.", "alles klar, tschüss"]
    chunks: [vermischtes]
    answered_by: []
    answer: |
      ⟦Gern geschehen. Ich wünsche Ihnen einen angenehmen Tag!⟧
  - kind: small_talk
    question: Ihre Müllwerker winken meinem Sohn jedes Mal zu, er ist ganz begeistert.
    rewordings: ["Großes Lob an Ihr freundliches Abfuhrteam!", "Mein Kleiner liebt Ihr Müllauto."]
    chunks: [abfuhr, bereitstellung]
    answered_by: []
    answer: |
      ⟦Wie schön, das liest man gern! 😊 Herzliche Grüße an Ihre Familie.⟧
